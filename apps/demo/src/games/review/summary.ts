// What is kept of a review: enough to show it again, to set puzzles and to draw statistics.

import type { Board, Direction } from '@2048/core';
import type { Reason, Setback, Strength } from '@2048/solver';
import * as v from 'valibot';
import { wholeNumber } from '../format.js';

export interface KeptTurningPoint {
  readonly position: number;
  /** The board and the score before the move. */
  readonly board: Board;
  readonly score: number;
  readonly played: Direction;
  readonly best: Direction;
  /** After `played`, and after `best`. The move cost the difference. */
  readonly chance: number;
  readonly bestChance: number;
  readonly reason: Reason;
  /** The save of a game that starts from `board` with `best`: one way that it could have gone. */
  readonly example: string;
}

export interface ReviewSummary {
  readonly accuracy: number;
  /** Every chance is that of a player of this strength lasting `horizon` more moves. */
  readonly strength: Strength;
  readonly horizon: number;
  readonly fourChance: number;
  readonly chances: readonly (readonly [position: number, chance: number])[];
  /** The costliest first. */
  readonly turningPoints: readonly KeptTurningPoint[];
  readonly setbacks: readonly Setback[];
}

const count = wholeNumber();
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const direction = v.picklist(['up', 'right', 'down', 'left']);

const anyReason = { against: direction, cells: v.array(count), leavesCorner: v.nullable(count) };
const reasonShapes = [
  v.object({ ...anyReason, kind: v.literal('risk'), risk: share, bestRisk: share }),
  v.object({ ...anyReason, kind: v.literal('forced'), tile: count, chance: share }),
  v.object({ ...anyReason, kind: v.literal('room'), empty: count, bestEmpty: count }),
  v.object({ ...anyReason, kind: v.picklist(['order', 'outlook']) }),
  v.object({
    ...anyReason,
    kind: v.picklist(['corner', 'regain', 'anchor', 'trapped', 'merge', 'pair']),
    tile: count,
  }),
];
// Not valibot's `union`, which would join the rest of that library in the first screen's script.
const reasonShape = v.custom<Reason>((value) => reasonShapes.some((shape) => v.is(shape, value)));

const summaryShape = v.object({
  accuracy: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  strength: v.picklist(['casual', 'skilled', 'expert']),
  horizon: wholeNumber(1, 1000),
  fourChance: share,
  chances: v.array(v.tuple([count, share])),
  turningPoints: v.array(
    v.object({
      position: count,
      board: v.array(v.array(count)),
      score: count,
      played: direction,
      best: direction,
      chance: share,
      bestChance: share,
      reason: reasonShape,
      example: v.string(),
    }),
  ),
  setbacks: v.array(v.object({ position: count, before: share, after: share, cell: count })),
});

/** The summary of an archived game, by whichever judge. One from a backup may be unfit, and is then none. */
export function summaryOf(archived: {
  readonly review?: { readonly summary: unknown };
}): ReviewSummary | undefined {
  const read = v.safeParse(summaryShape, archived.review?.summary);
  return read.success ? read.output : undefined;
}
