import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Button } from '../controls/Button.js';
import { useWords } from '../language/words.js';
import { openPanel, visit } from '../navigation/place.js';
import { words as navigationWords } from '../navigation/words.js';
import type { Table } from './table.js';
import { words } from './words.js';

interface MastheadProps {
  mode: Table['mode'];
  /** Names any game but the plain one. */
  subtitle?: string;
  /** The screen's main button. */
  action: ReactNode;
  /** The score, and one more figure. */
  children: ReactNode;
}

/** What stands above every board: the title, the figures, and the ways to go elsewhere. */
export function Masthead({ mode, subtitle, action, children }: MastheadProps): ReactElement {
  const say = { ...useWords(words), ...useWords(navigationWords) };
  useEffect(() => {
    document.title = subtitle ? `2048 · ${subtitle}` : '2048';
  }, [subtitle]);

  return (
    <>
      <div className="masthead">
        <h1 className="wordmark">
          <span>2048</span> {subtitle && <small>{subtitle}</small>}
        </h1>
        {children}
      </div>
      <div className="bar">
        <Button
          icon="menu"
          label={say.menu}
          aria-haspopup="dialog"
          onClick={() => openPanel('menu')}
        />
        {mode === 'free' ? (
          <Button icon="calendar" onClick={() => visit('daily')}>
            {say.daily}
          </Button>
        ) : (
          <Button icon="back" className="way-back" onClick={() => visit('')}>
            {say.myGame}
          </Button>
        )}
        <div className="action">{action}</div>
      </div>
    </>
  );
}
