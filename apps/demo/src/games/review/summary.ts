// What is kept of a review: enough to show it again, to set puzzles and to draw statistics.

import { reduce, serializeGame, toBoard, type Board, type Game, type Turn } from '@2048/core';
import type { Reason, Review, TurningPoint } from '@2048/solver';
import * as v from 'valibot';
import { wholeNumber } from '../format.js';
import { practiceFrom } from '../practice.js';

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

const turningPointShape = v.object({
  position: count,
  /** The board and the score before the move. */
  board: v.custom<Board>((value) => v.is(v.array(v.array(count)), value)),
  score: count,
  played: direction,
  best: direction,
  /** After `played`, and after `best`. The move cost the difference. */
  chance: share,
  bestChance: share,
  reason: reasonShape,
  /** The save of a game that starts from `board` with `best`: one way that it could have gone. */
  example: v.string(),
});

const summaryShape = v.object({
  accuracy: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  /** Every chance is that of a player of this strength lasting `horizon` more moves. */
  strength: v.picklist(['casual', 'skilled', 'expert']),
  horizon: wholeNumber(1, 1000),
  fourChance: share,
  /** Each is a position and its chance. */
  chances: v.array(v.tuple([count, share])),
  /** The costliest first. */
  turningPoints: v.array(turningPointShape),
  setbacks: v.array(v.object({ position: count, before: share, after: share, cell: count })),
});

export type KeptTurningPoint = v.InferOutput<typeof turningPointShape>;
export type ReviewSummary = v.InferOutput<typeof summaryShape>;

function playOn(game: Game, turn: Turn): Game {
  return reduce(reduce(game, turn), { type: 'keepPlaying' });
}

function keep(game: Game, { example, ...point }: TurningPoint): KeptTurningPoint {
  const { state } = reduce(game, { type: 'seek', to: point.position });
  const save = serializeGame(example.best.reduce(playOn, practiceFrom(state)));
  return { ...point, board: toBoard(state), score: state.score, example: save };
}

/** What is worth keeping of a game's review, in a few kilobytes however long the game. */
export function summarize(game: Game, review: Review): ReviewSummary {
  const { accuracy, strength, horizon, chances, turningPoints, setbacks } = review;
  return {
    accuracy,
    strength,
    horizon,
    fourChance: game.state.rules.fourChance,
    chances: chances.map(({ position, chance }) => [position, Number(chance.toFixed(3))]),
    turningPoints: turningPoints.map((point) => keep(game, point)),
    setbacks: [...setbacks],
  };
}

/** The summary of an archived game, by whichever judge. One from a backup may be unfit, and is then none. */
export function summaryOf(archived: {
  readonly review?: { readonly summary: unknown };
}): ReviewSummary | undefined {
  const read = v.safeParse(summaryShape, archived.review?.summary);
  return read.success ? read.output : undefined;
}
