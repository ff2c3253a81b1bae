import { isFinished, largestTileMade, type Game } from '@2048/core';
import { UndoButton, useGame, useTimePlayed } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useId, useMemo, useRef, type ReactElement, type ReactNode } from 'react';
import { Button } from '../ui/controls/Button.js';
import { focusBoard } from '../ui/controls/focus.js';
import { Icon } from '../ui/controls/Icon.js';
import type { Figure, Standing } from '../games/archive/lists.js';
import { recordsIn } from '../games/archive/queries.js';
import { isLocked } from '../games/contest.js';
import { WORTH_KEEPING } from '../games/facts.js';
import { categoryOf, MODES, type Mode } from '../games/modes.js';
import { formatNumber, formatTime } from '../ui/language/format.js';
import { openPanel, openWith } from '../ui/navigation/place.js';
import { optional } from '../ui/navigation/waiting.js';
import { useArchive } from '../ui/use-archive.js';
import { modeShown, type ShownGame } from './shown-game.js';
import './summary.css';

const Finding = optional(() => import('./coach/Finding.js'));

/** A longer game would keep the processor busy for too long unasked. */
const MOST_REVIEWED = 3000;

interface SummaryProps extends Pick<ShownGame, 'kind' | 'mode'> {
  /** Stands in place of Try again. */
  children?: ReactNode;
}

/** The figures of the game on the board that are records, and whether they are so among all games. */
function useHeldRecords(mode: Mode): { held: Figure[]; amongAll: boolean } {
  const id = useGame(({ record }) => record.id);
  const game = useGame((state) => state.game);
  const records = useArchive(recordsIn, categoryOf(game.state.rules, mode));
  const figures: Figure[] = MODES[mode].sprint ? ['ms'] : ['score', 'tile'];
  const heldAmong = (standing: Standing): Figure[] =>
    figures.filter((figure) => {
      const holder = records?.[standing][figure];
      // After an undo, the record may be a score that is no longer on the board.
      return (
        holder?.id === id && (figure !== 'score' || holder[standing]?.score === game.state.score)
      );
    });
  const amongAll = heldAmong('result').length > 0;
  return { held: heldAmong(amongAll ? 'result' : 'withoutUndo'), amongAll };
}

/** A reason to open Review. The player's own finished game is reviewed at once, to find a better one. */
function ReviewLine({ game }: { game: Game }): ReactElement {
  const { t } = useLingui();
  const { assisted, length } = game;
  const reviews =
    isFinished(game) && !assisted && length >= WORTH_KEEPING && length <= MOST_REVIEWED;
  return (
    <p className="review-line">
      <Icon name="review" />
      {reviews && <Finding game={game} />}
      <span>{t`Where did this game turn? Review shows you.`}</span>
    </p>
  );
}

/** Sums up a game that is won or over, clear of the board. */
export default function Summary({ kind, mode, children }: SummaryProps): ReactElement {
  const { t } = useLingui();
  const { game, undoAllowed, keepPlaying, restart } = useGame((state) => state);
  const ms = useTimePlayed();
  const { held, amongAll } = useHeldRecords(modeShown({ kind, mode }));
  const { sprint, limitMs } = MODES[mode ?? 'classic'];
  const { score, moveCount, won, rules } = game.state;
  const tile = useMemo(() => largestTileMade(game), [game]);
  const goesOn = game.status === 'won';
  const id = useId();
  const panel = useRef<HTMLElement>(null);
  // The summary itself takes the focus, so that a stray Space or Enter presses none of its buttons.
  useEffect(() => {
    panel.current?.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === document.body) focusBoard();
    };
  }, [goesOn]);

  function title(): string {
    if (goesOn) return t`You win!`;
    if (sprint && won) return t`You made ${{ tile: rules.target }}!`;
    if (limitMs && game.ended) return t`Time is up`;
    return won || kind === 'daily' ? t`Well played` : t`Game over`;
  }

  const figures = [
    ['score', t`Score`, formatNumber(score)],
    ['tile', t`Largest tile`, `${tile}`],
    ['moves', t`Moves`, formatNumber(moveCount)],
    ['ms', t`Time`, ms > 0 ? formatTime(ms, { tenths: sprint }) : '–'],
  ] as const;

  return (
    <section ref={panel} className="summary" data-part="overlay" tabIndex={-1} aria-labelledby={id}>
      <header id={id} className="spread">
        <h2>{title()}</h2>
        {held.length > 0 && (
          <p className="new-record starred">
            <Icon name="star" />
            <span>{amongAll ? t`New record` : t`Record without undo`}</span>
          </p>
        )}
        {game.assisted && <p className="note">{t`Not counted`}</p>}
      </header>
      <dl className="spread">
        {figures.map(([name, caption, figure]) => (
          <div key={name}>
            <dt className="note">{caption}</dt>
            <dd className="starred">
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
      {!isLocked(game) && <ReviewLine game={game} />}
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
            <UndoButton />
          </div>
        )}
      </div>
    </section>
  );
}
