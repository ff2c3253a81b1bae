import type { Position } from '../position.js';
import { shippedEvaluation } from './evaluation.js';
import { createGeneralSearch } from './general.js';
import { isLearned, learnedScore } from './learned.js';
import { createMemo, type Memo } from './memo.js';
import { canPack, createPackedSearch } from './packed.js';
import type { Search } from './pass.js';
import { createSmallSearch } from './small.js';

// Built on first use. They carry nothing from one position to the next.
let memo: Memo | undefined;
let packedSearch: Search | undefined;
let generalSearch: Search | undefined;
const smallSearches: Search[] = [];

/** The best search for a position, ready to begin. */
export function prepareSearch({ powers, rows, cols }: Position, depth: number): Search {
  memo ??= createMemo();
  memo.clear();
  if (isLearned(powers, rows)) {
    const width = Math.max(rows, cols);
    return (smallSearches[width] ??= createSmallSearch(memo, width, learnedScore(width)));
  }
  return rows === 4 && cols === 4 && canPack(powers, depth)
    ? (packedSearch ??= createPackedSearch(memo, shippedEvaluation))
    : (generalSearch ??= createGeneralSearch(memo, shippedEvaluation));
}
