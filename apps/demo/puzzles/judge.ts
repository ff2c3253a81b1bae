import type { Board, Direction } from '@2048/core';
import { explainMove, priceMoves, rankMoves, type PricedMove, type Reason } from '@2048/solver';
import { SHIPPED_HORIZON, type Level, type Puzzle } from '../src/features/puzzles/puzzle.js';
import { LESSON_FOR_REASON, type LessonId } from '../src/games/lesson-ids.js';

/** The best move must be this far ahead of every other, which is over three standard errors. */
const LEAD = 0.05;
/** A position that is lost anyway teaches nothing. */
const LEAST_CHANCE = 0.5;
/** Each stage has luck of its own, so the last is not flattered by what the others let through. */
const STAGES = [50, 300, 2500];
const SEARCH_DEPTH = 3;

export type ShippedPuzzle = Puzzle & { level: Level; lesson: LessonId };

function searchFinds(board: Board, depth: number): Direction | undefined {
  return rankMoves(board, { depth })[0]?.direction;
}

/** Easy: the lessons' usual moves. Hard: against their habits, or hidden from a shallow search. */
function levelOf(board: Board, best: Direction, reason: Reason): Level {
  if (best === 'up' || reason.leavesCorner !== null || searchFinds(board, 1) !== best)
    return 'hard';
  const isPlain = ['corner', 'regain', 'merge', 'anchor'].includes(reason.kind);
  return isPlain && best !== 'right' ? 'easy' : 'medium';
}

function toPuzzle(board: Board, prices: readonly PricedMove[]): ShippedPuzzle | undefined {
  const [first, second] = prices;
  if (!first || !second) return undefined;
  if (first.chance < LEAST_CHANCE || first.chance - second.chance < LEAD) return undefined;
  const [best, against] = [first.direction, second.direction];
  const reason = explainMove(board, best, { against });
  const lesson = reason && LESSON_FOR_REASON[reason.kind];
  if (!reason || !lesson) return undefined;
  const chances = Object.fromEntries(
    prices.map(({ direction, chance }) => [direction, Number(chance.toFixed(2))]),
  );
  return { level: levelOf(board, best, reason), lesson, board, best, against, chances };
}

/** The puzzle that a board makes, if play-outs and a search agree on one move, and it is `wanted`. */
export function judge(
  board: Board,
  wanted: (puzzle: ShippedPuzzle) => boolean,
): ShippedPuzzle | undefined {
  // Between two moves, a guess does too well.
  if (rankMoves(board, { depth: 1 }).length < 3) return undefined;
  let puzzle: ShippedPuzzle | undefined;
  for (const playOuts of STAGES) {
    const seed = `${playOuts} ${board.join()}`;
    const next = toPuzzle(board, priceMoves(board, { seed, playOuts, horizon: SHIPPED_HORIZON }));
    if (!next || !wanted(next)) return undefined;
    if (next.best !== (puzzle?.best ?? searchFinds(board, SEARCH_DEPTH))) return undefined;
    puzzle = next;
  }
  return puzzle;
}
