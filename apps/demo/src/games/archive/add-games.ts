// The two ways in which games come: from play, and from a backup or an old release.

import type { ArchivedGame } from './archived-game.js';
import {
  gameWithId,
  headOf,
  replaceGames,
  type Replacement,
  type WriteTransaction,
} from './database.js';
import { join, putAside } from './join.js';
import { LISTS } from './lists.js';

/** Gives the game that keeps the id, and any fork of it. */
type Join = (game: ArchivedGame, known: ArchivedGame | undefined) => [ArchivedGame, ArchivedGame?];

/** Writes each game, joined with the archive's copy of it. Gives the number that were new. */
async function addGames(
  writing: WriteTransaction,
  games: ArchivedGame[],
  joinWith: Join,
): Promise<number> {
  // Asked for all at once, since a wait for each in turn would take most of a restore's time.
  const copies = new Map(
    await Promise.all(games.map(async ({ id }) => [id, await gameWithId(writing, id)] as const)),
  );
  const replacements: Replacement[] = [];
  const waiting = [...games];
  for (const game of waiting) {
    const known = copies.has(game.id) ? copies.get(game.id) : await gameWithId(writing, game.id);
    const [kept, fork] = joinWith(game, known);
    if (fork) waiting.push(fork);
    if (JSON.stringify(kept) === JSON.stringify(known)) continue;
    copies.set(game.id, kept);
    replacements.push([known, kept]);
  }
  await replaceGames(writing, replacements);
  return replacements.filter(([known, kept]) => !known && !kept?.standsFor).length;
}

/** Two tabs may both write before their stores settle a fork, so the copy that goes on may have been put aside here. */
async function dropCopiesOf(writing: WriteTransaction, game: ArchivedGame): Promise<void> {
  for (const other of await headOf(writing, LISTS.onSeed(game.seed))) {
    const isSameRun = game.edits.some(([run]) => run === other.edits.at(-1)?.[0]);
    if (other.id === game.id || !isSameRun) continue;
    const [kept, fork] = join(game, other);
    if (!fork && kept.save === game.save) await replaceGames(writing, [[other]]);
  }
}

/** The copy that is being played keeps its id. `inHand` gives the id that each slot now shows. */
export async function addPlayed(
  writing: WriteTransaction,
  games: ArchivedGame[],
  inHand: ReadonlyMap<string, string>,
): Promise<void> {
  const forked: ArchivedGame[] = [];
  await addGames(writing, games, (game, known) => {
    const [joined, fork] = known ? join(game, known) : [game];
    if (fork && game.inHand) forked.push(game);
    const hasJustBeenLeft = !game.inHand && known?.inHand !== false;
    return [hasJustBeenLeft ? putAside(joined) : joined, fork];
  });
  for (const game of forked) await dropCopiesOf(writing, game);
  for (const [slot, id] of inHand)
    for (const game of await headOf(writing, LISTS.inHand(slot)))
      if (game.id !== id) await replaceGames(writing, [[game, putAside(game)]]);
}

/** The copy that is here keeps its id, and a game in hand takes its slot only if that is empty. */
export async function addCopies(writing: WriteTransaction, games: ArchivedGame[]): Promise<number> {
  const empty = new Set<string>();
  for (const { slot, inHand } of games)
    if (inHand && (await headOf(writing, LISTS.inHand(slot), 1)).length === 0) empty.add(slot);
  return addGames(writing, games, (game, known) =>
    known ? join(known, game) : [{ ...game, inHand: game.inHand && empty.delete(game.slot) }],
  );
}
