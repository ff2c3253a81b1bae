import { createGame, legalMoves, step, type Direction } from '@2048/core';
import { explainMove } from '@2048/solver';
import type { MessageDescriptor } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import {
  useEffect,
  useEffectEvent,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { LESSON_TITLES } from '../../games/lessons.js';
import { careful } from '../../screen/coach/coaches.js';
import { MoveWorths } from '../../screen/coach/MoveWorths.js';
import { describeReason } from '../../screen/coach/reason-words.js';
import { Exercise, MainButton } from '../../screen/exercise/Exercise.js';
import { useAnswer, useTimeout } from '../../ui/navigation/waiting.js';
import type { DealtPuzzle } from './progress.js';
import { SHIPPED_HORIZON, solves, type Level, type Puzzle } from './puzzle.js';

/** How long the answer stays on the board, before the position comes back for the reason to point at. */
const GLIMPSE_MS = 700;
/** Play-outs for each move, times the board's cells: 1,000 on 4×4, and fewer where each takes longer. */
const EFFORT = 16_000;

const LEVEL_TITLES: Record<Level, MessageDescriptor> = {
  easy: msg`Easy`,
  medium: msg`Medium`,
  hard: msg`Hard`,
};

/** A review prices only two of a turning point's moves, so the coach is asked about the others. */
async function withEveryChance(puzzle: Puzzle, signal: AbortSignal): Promise<Puzzle> {
  const { board, review, chances } = puzzle;
  if (!review) return puzzle;
  const playOuts = Math.round(EFFORT / board.flat().length);
  const moves = await careful.priceMoves(board, { ...review, playOuts, signal });
  const fresh = Object.fromEntries(moves.map(({ direction, chance }) => [direction, chance]));
  return { ...puzzle, chances: { ...fresh, ...chances } };
}

interface PuzzleViewProps {
  heading: ReactNode;
  dealt: DealtPuzzle;
  onJudged: (solved: boolean) => void;
  onNext: () => void;
}

/** One puzzle. The first move is the answer, and any after it only shows where that move leads. */
export function PuzzleView({ heading, dealt, onJudged, onNext }: PuzzleViewProps): ReactElement {
  const { t } = useLingui();
  const puzzle = useAnswer(withEveryChance, dealt.turned) ?? dealt.turned;
  const { board, best, against, chances, level, lesson, review } = puzzle;
  const { state } = useMemo(() => createGame({ seed: 0, board }), [board]);
  const [answer, setAnswer] = useState<Direction>();
  const [pressed, setPressed] = useState<Direction>();
  const [glimpse, setGlimpse] = useState(true);
  const solved = answer && solves(puzzle, answer);
  const isJudged = solved !== undefined;
  const legal = legalMoves(state);

  const report = useEffectEvent(onJudged);
  useEffect(() => {
    if (solved !== undefined) report(solved);
  }, [solved]);
  useTimeout(isJudged, GLIMPSE_MS, () => setGlimpse(false));

  function move(direction: Direction): void {
    if (!legal.includes(direction)) return;
    if (!answer) setAnswer(direction);
    else if (isJudged) setPressed(direction === pressed ? undefined : direction);
  }

  const [good, bad] = solved ? [answer ?? best, against] : [best, answer ?? against];
  const reason = useMemo(
    () => isJudged && explainMove(board, good, { against: bad, fourChance: review?.fourChance }),
    [isJudged, board, good, bad, review],
  );
  const shown = pressed ?? (glimpse ? answer : undefined);
  const onBoard = useMemo(() => (shown ? step(state, shown) : state), [state, shown]);
  const horizon = review?.horizon ?? SHIPPED_HORIZON;
  const tags = [
    level ? t(LEVEL_TITLES[level]) : t`From your game`,
    // The lesson's name would give the answer away.
    isJudged ? lesson && t(LESSON_TITLES[lesson]) : dealt.history?.missed && t`Missed before`,
  ];

  const says = reason ? (
    <span data-tone={solved ? 'right' : 'wrong'}>
      <strong>{solved ? t`Solved.` : t`Not this time.`}</strong>{' '}
      <span>{describeReason(good, reason)}</span>
    </span>
  ) : (
    <span key="question">{t`Your move. Which way is best here?`}</span>
  );

  return (
    <Exercise
      heading={heading}
      says={says}
      state={onBoard}
      lit={reason && !shown ? reason.cells : undefined}
      hint={isJudged && !shown ? good : undefined}
      onMove={move}
    >
      <MoveWorths
        moves={legal.map((direction) => ({
          direction,
          chance: isJudged ? chances[direction] : undefined,
        }))}
        best={isJudged ? good : undefined}
        played={answer}
        pressed={pressed}
        onPress={move}
      />
      <div className="spread">
        <p className="note lines">
          <b>{tags.filter(Boolean).join(' · ')}</b>
          <span>
            {isJudged &&
              t`Chance of lasting ${plural(horizon, { one: '# more move', other: '# more moves' })}`}
          </span>
        </p>
        <MainButton ready={isJudged} inactive={!isJudged} onClick={onNext}>{t`Next`}</MainButton>
      </div>
    </Exercise>
  );
}
