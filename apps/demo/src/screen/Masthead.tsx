import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../ui/controls/Button.js';
import { MODES } from '../games/modes.js';
import { openPanel, place, visit } from '../ui/navigation/place.js';
import type { ShownGame } from './shown-game.js';

interface MastheadProps extends Pick<ShownGame, 'kind' | 'mode'> {
  /** Names any game but the plain one. */
  subtitle?: string;
  /** A word that sets the game apart from those that count. It takes the subtitle's place. */
  mark?: string | false;
  /** The screen's main button. */
  action: ReactNode;
  /** The score, and one more figure. */
  children: ReactNode;
}

/** What stands above every board: the title, the figures, and the ways to go elsewhere. */
export function Masthead({
  kind,
  mode,
  subtitle,
  mark,
  action,
  children,
}: MastheadProps): ReactElement {
  const { t } = useLingui();
  const { fromReview } = place.getState();
  const chosen = kind === 'daily' ? kind : kind === 'own' && mode;

  return (
    <>
      <title>{subtitle ? `2048 · ${subtitle}` : '2048'}</title>
      <div className="masthead">
        <h1 className="wordmark">
          <span>2048</span>{' '}
          {mark ? <small className="mark">{mark}</small> : subtitle && <small>{subtitle}</small>}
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
        {chosen ? (
          <Button
            icon="down"
            className="mode"
            label={t`Mode: ${{ mode: t(MODES[chosen].title) }}`}
            aria-haspopup="dialog"
            onClick={() => openPanel('modes')}
          >
            {t(MODES[chosen].title)}
          </Button>
        ) : (
          <Button
            icon="back"
            className="way-back"
            onClick={() => (fromReview ? history.back() : visit(''))}
          >
            {fromReview ? t`Review` : t`My game`}
          </Button>
        )}
        <div className="action">{action}</div>
      </div>
    </>
  );
}
