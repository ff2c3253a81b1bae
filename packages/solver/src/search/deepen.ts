import type { Question, RankedMove } from '../question.js';
import { Clock } from './clock.js';
import { scoreBoard, scoreLoss } from './evaluation.js';
import { createGeneralSearch } from './general.js';
import { createMemo, type Memo } from './memo.js';
import { canPack, createPackedSearch } from './packed.js';
import type { Search } from './pass.js';

// Built on first use. They carry nothing from one question to the next.
let memo: Memo | undefined;
let packedSearch: Search | undefined;
let generalSearch: Search | undefined;

function byValue(one: RankedMove, other: RankedMove): number {
  return other.value - one.value;
}

/** Ranks the candidates, looking one new tile further each pass until a limit is reached. */
export function deepen(question: Question): RankedMove[] {
  const { candidates, rows, cols, fourChance } = question;
  const moves = candidates
    .map((move) => ({ ...move, value: scoreBoard(Uint8Array.from(move.powers), rows, cols) }))
    .sort(byValue);
  const [first] = moves;
  if (!first) return [];

  memo ??= createMemo();
  memo.clear();
  const search =
    rows === 4 && cols === 4 && canPack(first.powers, question.depth)
      ? (packedSearch ??= createPackedSearch(memo))
      : (generalSearch ??= createGeneralSearch(memo));
  const loss = scoreLoss(first.value);
  const clock = new Clock(question.timeMs);

  for (let depth = 1; depth <= question.depth && !clock.expired; depth++) {
    const pass = { rows, cols, fourChance, depth, odds: 10_000, loss, clock };
    let floor = Infinity;
    for (const move of moves) {
      const value = search(move.powers, pass);
      move.value = clock.expired ? Math.min(move.value, floor) : value;
      floor = Math.min(floor, move.value);
    }
    moves.sort(byValue);
  }
  return moves.map(({ direction, value }) => ({ direction, value }));
}
