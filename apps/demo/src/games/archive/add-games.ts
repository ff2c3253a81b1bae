import type { ArchivedGame } from './archived-game.js';
import { gameWithId, replaceGames, type Replacement, type Writing } from './database.js';

/** Gives the game that keeps the id, and any fork of it. */
type Join = (game: ArchivedGame, known: ArchivedGame | undefined) => [ArchivedGame, ArchivedGame?];

/** Writes each game, joined with the archive's copy of it. Gives the number that were new. */
export async function addGames(
  writing: Writing,
  games: readonly ArchivedGame[],
  join: Join,
): Promise<number> {
  // Asked for all at once, since a wait for each in turn would take most of a restore's time.
  const copies = new Map(games.map(({ id }) => [id, gameWithId(writing, id)]));
  // A failure is met below, at the first of them that is awaited.
  void Promise.allSettled(copies.values());

  const replacements: Replacement[] = [];
  const waiting = [...games];
  for (const game of waiting) {
    const known = await (copies.get(game.id) ?? gameWithId(writing, game.id));
    const [kept, fork] = join(game, known);
    if (fork) waiting.push(fork);
    if (JSON.stringify(kept) === JSON.stringify(known)) continue;
    copies.set(game.id, Promise.resolve(kept));
    replacements.push([known, kept]);
  }
  await replaceGames(writing, replacements);
  return replacements.filter(([known, kept]) => !known && !kept?.standsFor).length;
}
