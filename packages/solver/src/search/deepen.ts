import type { FlatBoard } from '../board.js';
import { canPack } from '../packed-line.js';
import { movesFrom, type SlidBoard } from '../slide.js';
import { Clock } from './clock.js';
import { scoreBoard, scoreLoss, shippedEvaluation } from './evaluation.js';
import { createGeneralSearch } from './general.js';
import { isLearned } from './learned.js';
import { createMemo, type Memo } from './memo.js';
import { createPackedSearch } from './packed.js';
import type { Search } from './pass.js';
import { createSmallSearch } from './small.js';

interface Ranking {
  /** Best first. */
  readonly moves: readonly (SlidBoard & { readonly value: number })[];
  /** How far a lost game scores below the best move's board, which gives the values their scale. */
  readonly stake: number;
}

/** The probability cut-off: a line of play less likely than one in this many goes no deeper. */
export const ODDS = 100_000;
/** A pass takes several times as long as all before it, so none starts after this share of the time. */
const LAST_START = 0.5;

// Built on first use. They carry nothing from one board to the next.
let memo: Memo | undefined;
let generalSearch: Search | undefined;
let packedSearch: Search | undefined;
const smallSearches: Search[] = [];

/** The quickest search that can hold a board. `npm run bench -- review` compares their speeds. */
function prepareSearch(board: FlatBoard, depth: number): Search {
  memo ??= createMemo();
  memo.clear();
  const width = Math.max(board.rows, board.cols);
  if (isLearned(board)) return (smallSearches[width] ??= createSmallSearch(memo, width));
  if (canPack(board, depth)) return (packedSearch ??= createPackedSearch(memo, shippedEvaluation));
  return (generalSearch ??= createGeneralSearch(memo));
}

/** Ranks the legal moves, looking one new tile further with each pass until a limit is reached. */
export function deepen(board: FlatBoard, maxDepth: number, timeMs = Infinity): Ranking {
  const { rows, cols, fourChance } = board;
  const moves = movesFrom(board)
    .map((move) => ({ ...move, value: scoreBoard(move) }))
    .sort((one, other) => other.value - one.value);
  const [first] = moves;
  if (!first) return { moves, stake: 0 };

  const search = prepareSearch(board, maxDepth);
  const loss = scoreLoss(first);
  const stake = first.value - loss;
  // A forced move is not worth any time.
  const clock = new Clock(moves.length === 1 && timeMs < Infinity ? 0 : timeMs);

  for (let depth = 1; depth <= maxDepth && !clock.hasUsed(LAST_START); depth++) {
    const pass = { rows, cols, fourChance, depth, odds: ODDS, loss, clock };
    // The best moves go first. If time runs out, those that were searched are ranked among
    // themselves, and the others stay below them.
    let lowest = Infinity;
    for (const move of moves) {
      const value = search(move.powers, pass);
      move.value = clock.expired ? Math.min(move.value, lowest) : value;
      lowest = Math.min(lowest, move.value);
    }
    moves.sort((one, other) => other.value - one.value);
  }
  return { moves, stake };
}
