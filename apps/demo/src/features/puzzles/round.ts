import * as v from 'valibot';
import { wholeNumber } from '../../games/format.js';
import { keyOf, puzzleShape, type Level, type Puzzle } from './puzzle.js';

/** A round rises from easy to hard, where nothing more pressing takes its places. */
const ROUND: readonly Level[] = ['easy', 'easy', 'medium', 'medium', 'hard'];

export const historyShape = v.object({
  /** How many times it has been set. Each time, it is turned another way. */
  tries: wholeNumber(1),
  /** The last time, in ms since 1970. */
  at: wholeNumber(),
  /** If it was missed that time, the puzzle itself, so that it outlasts its game. */
  missed: v.optional(puzzleShape),
});

/** How a player has fared with one puzzle. */
export type History = v.InferOutput<typeof historyShape>;

export interface Sources {
  /** The turning points of the player's games, the latest first. */
  readonly own: readonly Puzzle[];
  readonly shipped: readonly Puzzle[];
  /** By each puzzle's key. */
  readonly histories: ReadonlyMap<string, History>;
}

/** Five puzzles: the player's own, then those missed on an earlier day, then new ones, then solved ones. */
export function chooseRound({ own, shipped, histories }: Sources, now: number): Puzzle[] {
  const midnight = new Date(now).setHours(0, 0, 0, 0);
  const historyOf = (puzzle: Puzzle): History | undefined => histories.get(keyOf(puzzle));
  const isNew = (puzzle: Puzzle): boolean => !historyOf(puzzle);
  const due = [...histories.values()]
    .sort((one, other) => one.at - other.at)
    .flatMap(({ at, missed }) => (missed && at < midnight ? [missed] : []));

  const round = new Map<string, Puzzle>();
  const pressing = [...due.filter(({ review }) => review), ...own.filter(isNew), ...due];
  for (const puzzle of pressing) if (round.size < ROUND.length) round.set(keyOf(puzzle), puzzle);

  const lastSet = (puzzle: Puzzle): number => historyOf(puzzle)?.at ?? 0;
  const rested = shipped.toSorted((one, other) => lastSet(one) - lastSet(other));
  for (const level of ROUND.slice(0, ROUND.length - round.size)) {
    const free = rested.filter((puzzle) => !round.has(keyOf(puzzle)));
    const puzzle = free.find((each) => isNew(each) && each.level === level) ?? free[0];
    if (puzzle) round.set(keyOf(puzzle), puzzle);
  }
  return [...round.values()];
}
