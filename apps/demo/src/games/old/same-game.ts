// Old releases gave games no id, so two copies of one are known by their seed and their moves.

import { reduce, toBoard, type Game } from '@2048/core';
import { gameOf, type ArchivedGame } from '../archive/archived-game.js';
import { gameWithId, headOf, type Reading } from '../archive/database.js';
import { LISTS } from '../archive/lists.js';

/** Only a challenge has many games on one seed, and an old release kept eleven. */
export const MOST_ON_SEED = 24;

function positionAt(game: Game, to: number): string {
  const { state } = reduce(game, { type: 'seek', to });
  return JSON.stringify([state.score, state.random, toBoard(state)]);
}

/** Whether a game on the same seed is `older`, either unchanged or played further. */
export function continues(later: ArchivedGame, older: ArchivedGame): boolean {
  if (later.slot !== older.slot || later.moves < older.moves) return false;
  const [game, start] = [gameOf(later), gameOf(older)];
  return !!game && !!start && positionAt(game, start.length) === positionAt(start, start.length);
}

function isSame(a: ArchivedGame, b: ArchivedGame): boolean {
  return a.save && b.save ? continues(a, b) || continues(b, a) : a.slot === b.slot;
}

/** Gives an old game the identity of the archive's copy of it, if there is one. */
export async function identify(reading: Reading, old: ArchivedGame): Promise<ArchivedGame> {
  const [known, onSeed] = await Promise.all([
    gameWithId(reading, old.id),
    headOf(reading, LISTS.onSeed(old.seed), MOST_ON_SEED),
  ]);
  const same = known ? undefined : onSeed.find((game) => isSame(game, old));
  return same ? { ...old, id: same.id, edits: same.edits } : old;
}
