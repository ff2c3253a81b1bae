import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Button } from '../controls/Button.js';
import { openPanel, visit } from '../navigation/place.js';
import type { ShownGame } from './shown-game.js';

interface MastheadProps {
  kind: ShownGame['kind'];
  /** Names any game but the plain one. */
  subtitle?: string;
  /** The screen's main button. */
  action: ReactNode;
  /** The score, and one more figure. */
  children: ReactNode;
}

/** What stands above every board: the title, the figures, and the ways to go elsewhere. */
export function Masthead({ kind, subtitle, action, children }: MastheadProps): ReactElement {
  const { t } = useLingui();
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
          label={t`Menu`}
          aria-haspopup="dialog"
          onClick={() => openPanel('menu')}
        />
        {kind === 'own' ? (
          <Button icon="calendar" onClick={() => visit('daily')}>
            {t`Daily`}
          </Button>
        ) : (
          <Button icon="back" className="way-back" onClick={() => visit('')}>
            {t`My game`}
          </Button>
        )}
        <div className="action">{action}</div>
      </div>
    </>
  );
}
