// What there is to tell about a game, and where to start telling it.

import type { Game } from '@2048/core';
import { atEnd } from '../../games/facts.js';
import type { KeptTurningPoint, ReviewSummary } from '../../games/review/summary.js';
import { momentsOf } from './moments.js';

/** A game was going well while its chance was this or more. */
const GOING_WELL = 0.5;

export type Plot = { readonly position: number } & (
  | /** `decisive`: the game was going well, was never as well again, and was lost. */
    { readonly kind: 'turn'; readonly point: KeptTurningPoint; readonly decisive: boolean }
  | { readonly kind: 'luck'; readonly before: number; readonly after: number }
  /** Lost little by little, from this position. */
  | { readonly kind: 'slide' }
  /** Not lost, and with nothing to regret. */
  | { readonly kind: 'steady' }
);

export function plotOf(game: Game, summary: ReviewSummary): Plot {
  const { chances, turningPoints } = summary;
  const lost = atEnd(game).state.over && chances.at(-1)?.[1] === 0;
  const [point] = turningPoints;
  if (point) {
    const { position, bestChance } = point;
    const recovered = chances.some(([at, chance]) => at > position && chance > bestChance);
    const decisive = lost && bestChance >= GOING_WELL && !recovered;
    return { kind: 'turn', position, point, decisive };
  }
  if (!lost) return { kind: 'steady', position: 0 };

  const [worst] = momentsOf(summary).sort((a, b) => b.before - b.after - (a.before - a.after));
  if (worst) return { ...worst, kind: 'luck' };
  const peak = Math.max(...chances.map(([, chance]) => chance));
  const [position = 0] = chances.findLast(([, chance]) => chance > peak / 2) ?? [];
  return { kind: 'slide', position };
}
