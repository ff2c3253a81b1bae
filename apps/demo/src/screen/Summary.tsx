import { largestTile } from '@2048/core';
import { useGame, useTimePlayed, type Game } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { Button } from '../ui/controls/Button.js';
import { Icon } from '../ui/controls/Icon.js';
import { isLocked } from '../games/contest.js';
import { categoryName, categoryOf, MODES, type Category } from '../games/modes.js';
import { formatNumber, formatTime } from '../ui/language/format.js';
import { openPanel, openWith } from '../ui/navigation/place.js';
import { storedStatistics } from '../games/statistics/counting.js';
import { recordsOf } from '../games/statistics/figures.js';
import { asCounted, type Result } from '../games/statistics/statistics.js';
import { useStored } from '../ui/storage/stored.js';
import type { ShownGame } from './shown-game.js';
import { Undo } from './Tools.js';
import './summary.css';

interface SummaryProps {
  kind: ShownGame['kind'];
  /** Absent for a game that is not counted. */
  mode?: Category['mode'];
  /** Stands in place of Try again. */
  children?: ReactNode;
}

/** The figures of a game that are records, and whether they are so only among games with no undo. */
function useRecords(
  game: Game,
  { kind, mode }: SummaryProps,
  playedMs: number,
): { held: (keyof Result)[]; amongAll: boolean } {
  const statistics = useStored(storedStatistics);
  const category = mode && categoryOf(game.state.rules, mode);
  const slot = category && kind === 'own' ? categoryName(category) : kind;
  const counted = mode && asCounted(game, { slot, mode, time: 0, playedMs });
  if (!counted) return { held: [], amongAll: false };
  const held = recordsOf(statistics, counted, 'best');
  const amongAll = held.length > 0;
  return { held: amongAll ? held : recordsOf(statistics, counted, 'withoutUndo'), amongAll };
}

/** Sums up a game that is won or over, clear of the board. */
export default function Summary({ kind, mode, children }: SummaryProps): ReactElement {
  const { t } = useLingui();
  const { game, undoAllowed, keepPlaying, restart } = useGame((state) => state);
  const ms = useTimePlayed();
  const { held, amongAll } = useRecords(game, { kind, mode }, ms);
  const { sprint, limitMs } = MODES[mode ?? 'classic'];
  const { score, moveCount, won, rules } = game.state;
  const goesOn = game.status === 'won';
  const id = useId();
  const panel = useRef<HTMLElement>(null);
  // The summary itself takes the focus, so that a stray Space or Enter presses none of its buttons.
  useEffect(() => {
    const board = panel.current
      ?.closest('.screen')
      ?.querySelector<HTMLElement>('[data-part=board]');
    panel.current?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === document.body) board?.focus({ preventScroll: true });
    };
  }, [goesOn]);

  function title(): string {
    if (goesOn) return t`You win!`;
    if (sprint && won) return t`You made ${{ tile: rules.target }}!`;
    if (limitMs && game.ended) return t`Time is up`;
    return won || mode === 'daily' ? t`Well played` : t`Game over`;
  }

  const figures = [
    ['score', t`Score`, formatNumber(score)],
    ['tile', t`Largest tile`, `${largestTile(game.state)}`],
    ['moves', t`Moves`, formatNumber(moveCount)],
    ['ms', t`Time`, ms > 0 ? formatTime(ms, { tenths: sprint }) : '–'],
  ] as const;

  return (
    <section ref={panel} className="summary" data-part="overlay" tabIndex={-1} aria-labelledby={id}>
      <header id={id}>
        <h2>{title()}</h2>
        {held.length > 0 && (
          <p className="new-record">
            <Icon name="star" />
            {amongAll ? t`New record` : t`Record without undo`}
          </p>
        )}
        {game.assisted && <p className="note">{t`Not counted`}</p>}
      </header>
      <dl>
        {figures.map(([name, caption, figure]) => (
          <div key={name}>
            <dt>{caption}</dt>
            <dd>
              {figure}
              {held.some((record) => record === name) && (
                <>
                  <Icon name="star" />
                  <span className="spoken"> {t`New record`}</span>
                </>
              )}
            </dd>
          </div>
        ))}
      </dl>
      <div className="row">
        {goesOn && (
          <Button look="primary" onClick={keepPlaying}>
            {t`Keep playing`}
          </Button>
        )}
        {children ??
          (!goesOn && (
            <Button look="primary" onClick={() => restart()}>
              {t`Try again`}
            </Button>
          ))}
        {!isLocked(game) && (
          <>
            <Button onClick={() => openWith('review', game)}>{t`Review`}</Button>
            <Button onClick={() => openPanel('share')}>{t`Share`}</Button>
          </>
        )}
        {undoAllowed && game.canUndo && !goesOn && (
          <div className="summary-undo">
            <Undo />
          </div>
        )}
      </div>
    </section>
  );
}
