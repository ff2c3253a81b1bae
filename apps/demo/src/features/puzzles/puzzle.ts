import { createGame, legalMoves, type Board, type Direction } from '@2048/core';
import * as v from 'valibot';
import { wholeNumber } from '../../games/format.js';
import { LESSON_IDS } from '../../games/lesson-ids.js';

/** The chances of a shipped puzzle are those of lasting this many moves. */
export const SHIPPED_HORIZON = 150;

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

const direction = v.picklist(['up', 'right', 'down', 'left']);
const share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

const fields = v.object({
  board: v.custom<Board>(Array.isArray),
  best: direction,
  /** The move to explain `best` against: the player's own, or else the next best. */
  against: direction,
  /** The chance of lasting after each move. A review gives it for these two moves only. */
  chances: v.record(direction, share),
  /** A shipped puzzle has a level. */
  level: v.optional(v.picklist(LEVELS)),
  lesson: v.optional(v.picklist(LESSON_IDS)),
  /** One from the player's own game has the terms on which its review priced the moves. */
  review: v.optional(
    v.object({
      strength: v.picklist(['casual', 'skilled', 'expert']),
      horizon: wholeNumber(1, 1000),
      fourChance: share,
    }),
  ),
});

/** A position, and one move to find. */
export type Puzzle = v.InferOutput<typeof fields>;

function isPlayable({ board, best, against }: Puzzle): boolean {
  try {
    const legal = legalMoves(createGame({ seed: 0, board }).state);
    return best !== against && legal.includes(best) && legal.includes(against);
  } catch {
    return false;
  }
}

/** Checks a puzzle that may have come from a backup. */
export const puzzleShape = v.pipe(fields, v.check(isPlayable));

/** Names a puzzle in stored progress, by its board as it was first set. */
export function keyOf({ board }: Puzzle): string {
  return board.map((row) => row.join(' ')).join('/');
}

/** Play-outs cannot tell apart two moves whose chances are this close. */
const AS_GOOD = 0.02;

/** Whether a move solves a puzzle. Undefined if that depends on a chance that is not known yet. */
export function solves({ best, against, chances }: Puzzle, move: Direction): boolean | undefined {
  if (move === best || move === against) return move === best;
  const [chance, bestChance = 1] = [chances[move], chances[best]];
  return chance === undefined ? undefined : chance >= bestChance - AS_GOOD;
}
