import type { Question, RankedMove } from '../question.js';
import { Clock } from './clock.js';
import { scoreBoard, scoreLoss } from './evaluation.js';
import { createGeneralSearch } from './general.js';
import { createMemo, type Memo } from './memo.js';
import { canPack, createPackedSearch } from './packed.js';
import type { Search } from './pass.js';

/** The probability cut-off: a line of play less likely than one in this many goes no deeper. */
const ODDS = 100_000;
/** A pass takes several times as long as all before it, so none starts after this share of the time. */
const LAST_START = 0.5;

// Built on first use. They carry nothing from one question to the next.
let memo: Memo | undefined;
let packedSearch: Search | undefined;
let generalSearch: Search | undefined;

function prepareSearch({ rows, cols, depth }: Question, powers: readonly number[]): Search {
  memo ??= createMemo();
  memo.clear();
  return rows === 4 && cols === 4 && canPack(powers, depth)
    ? (packedSearch ??= createPackedSearch(memo))
    : (generalSearch ??= createGeneralSearch(memo));
}

function byValue(one: RankedMove, other: RankedMove): number {
  return other.value - one.value;
}

/** Ranks the candidates, looking one new tile further with each pass until a limit is reached. */
export function deepen(question: Question): RankedMove[] {
  const { candidates, rows, cols, fourChance, timeMs } = question;
  const moves = candidates
    .map((move) => ({ ...move, value: scoreBoard(Uint8Array.from(move.powers), rows, cols) }))
    .sort(byValue);
  const [first] = moves;
  if (!first) return [];

  const search = prepareSearch(question, first.powers);
  const loss = scoreLoss(first.value, first.powers);
  // A forced move is not worth any time.
  const clock = new Clock(moves.length === 1 && timeMs < Infinity ? 0 : timeMs);

  for (let depth = 1; depth <= question.depth && !clock.hasUsed(LAST_START); depth++) {
    const pass = { rows, cols, fourChance, depth, odds: ODDS, loss, clock };
    // The best moves go first. If time runs out, those that were searched are ranked among
    // themselves, and the others stay below them.
    let lowest = Infinity;
    for (const move of moves) {
      const value = search(move.powers, pass);
      move.value = clock.expired ? Math.min(move.value, lowest) : value;
      lowest = Math.min(lowest, move.value);
    }
    moves.sort(byValue);
  }
  return moves.map(({ direction, value }) => ({ direction, value }));
}
