import { addGames } from '../archive/add-games.js';
import { read, write } from '../archive/archive.js';
import type { ArchivedGame } from '../archive/archived-game.js';
import { headOf, joinNotes } from '../archive/database.js';
import { join } from '../archive/join.js';
import { saveNow } from '../archive/keeper.js';
import { LISTS } from '../archive/lists.js';
import { recover } from '../archive/recover.js';
import { identify } from '../old/same-game.js';
import { openedSlots } from '../slots.js';
import type { Backup } from './backup-file.js';
import { BATCH } from './heading.js';

async function emptySlots(games: readonly ArchivedGame[]): Promise<Set<string>> {
  const slots = new Set(games.flatMap(({ slot, inHand }) => (inHand ? slot : [])));
  await read(async (reading) => {
    for (const slot of slots)
      if ((await headOf(reading, LISTS.inHand(slot), 1)).length > 0) slots.delete(slot);
  });
  return slots;
}

/** A union by id: nothing that is here is lost. If the archive fails, what has been added stays. */
export async function restore(
  { games, notes, isOld }: Backup,
  onProgress: (share: number) => void,
): Promise<{ added: number; isWhole: boolean }> {
  let added = 0;
  try {
    await saveNow();
    const empty = await emptySlots(games);
    // The copy that is here keeps its id, and a game in hand takes its slot only if that is empty.
    const joinRestored = (game: ArchivedGame, known?: ArchivedGame): ReturnType<typeof join> =>
      known ? join(known, game) : [{ ...game, inHand: game.inHand && empty.delete(game.slot) }];

    for (let from = 0; from < games.length; from += BATCH) {
      onProgress(from / games.length);
      const batch = games.slice(from, from + BATCH);
      added += await write(async (writing) => {
        const known = isOld
          ? await Promise.all(batch.map((game) => identify(writing, game)))
          : batch;
        return addGames(writing, known, joinRestored);
      });
    }
    await write((writing) => joinNotes(writing, notes));
    for (const [slot, store] of openedSlots) await recover(slot, store);
    return { added, isWhole: true };
  } catch {
    return { added, isWhole: false };
  }
}
