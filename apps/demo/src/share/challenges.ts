import type { Format } from '../storage/ledger.js';
import { listOf, text } from '../storage/shape.js';
import type { Challenge } from './links.js';

const MAX_KEPT = 10;

/** The slots of the challenges whose games are kept, the latest first. */
export const challengesFormat: Format<readonly string[]> = {
  key: '2048:challenges',
  version: 1,
  shape: listOf((slot): slot is string => text(slot) && /^challenge:.+"$/.test(slot)),
  empty: [],
};

export function slotOf({ seed, rules }: Challenge): string {
  const { rows, cols, target, fourChance, scoring } = rules;
  return `challenge:${rows}x${cols}-${target}-${fourChance}-${scoring}-${JSON.stringify(seed)}`;
}

export function keepLatest(slots: readonly string[], slot: string): readonly string[] {
  return [slot, ...slots.filter((other) => other !== slot)].slice(0, MAX_KEPT);
}
