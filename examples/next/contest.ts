// What the server and the browser agree on.
import type { Rules } from '@2048/core';

/** The melon ends the round. */
export const RULES = { target: 128, maxUndos: 0 } satisfies Partial<Rules>;

export interface Prize {
  tile: number;
  name: string;
}

/** The best first. */
export const PRIZES: Prize[] = [
  { tile: 128, name: 'A free smoothie' },
  { tile: 16, name: '10% off a smoothie' },
];

export function prizeFor(tile: number): Prize | undefined {
  return PRIZES.find((prize) => tile >= prize.tile);
}

export interface Round {
  seed: string;
  rules: Partial<Rules>;
  /** A length of time, and not a moment, since the device's clock may be wrong. */
  msLeft: number;
}

export interface WonPrize extends Prize {
  code: string;
}

export interface Claim {
  score: number;
  prize?: WonPrize;
}
