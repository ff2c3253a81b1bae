import type { Position } from '../position.js';
import type { Evaluation } from './evaluation.js';
import { createGeneralSearch } from './general.js';
import { createMemo, type Memo } from './memo.js';
import { canPack, createPackedSearch } from './packed.js';
import type { Search } from './pass.js';
import { createSmallSearch } from './small.js';

let sharedMemo: Memo | undefined;

/** Gives the fastest search for a position, with an empty memo. Each is built on first use. */
export function createSearches(
  evaluationFor: (cellCount: number) => Evaluation,
): (position: Position, depth: number) => Search {
  const built = new Map<string, Search>();
  return ({ powers, rows, cols }, depth) => {
    const memo = (sharedMemo ??= createMemo());
    memo.clear();
    const packed = Math.min(rows, cols) >= 3 && Math.max(rows, cols) <= 4 && canPack(powers, depth);
    const name = `${packed ? 'packed' : 'general'} ${powers.length}`;
    const create = (evaluation: Evaluation): Search => {
      if (!packed) return createGeneralSearch(memo, evaluation);
      if (powers.length === 16) return createPackedSearch(memo, evaluation);
      return createSmallSearch(memo, evaluation, Math.max(rows, cols));
    };
    const search = built.get(name) ?? create(evaluationFor(powers.length));
    built.set(name, search);
    return search;
  };
}
