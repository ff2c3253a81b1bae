import { isTouched } from '@2048/core';
import { joinRecords, packRecord, unpackRecord, type GameStore } from '@2048/react';
import { read } from './archive.js';
import type { ArchivedGame } from './archived-game.js';
import { gameWithId, headOf } from './database.js';
import { LISTS } from './lists.js';

function isBehind(store: GameStore, inHand: ArchivedGame, isArchived: boolean): boolean {
  const { record, earlierRecords } = store.getState();
  if (inHand.id === record.id) {
    const ours = packRecord(record);
    return joinRecords(ours, inHand)[0].save !== ours.save;
  }
  if (isTouched(record.game)) return isArchived && inHand.playedAt >= record.playedAt;
  return !earlierRecords().some(({ id }) => id === inHand.id);
}

/**
 * Gives a slot the archive's game in hand, if its own is behind. A browser that is killed can lose a
 * minute of writes to localStorage, and a restored game is at first only in the archive.
 */
export async function recover(slot: string, store: GameStore): Promise<void> {
  const { id } = store.getState().record;
  const [[inHand], ours] = await read((reading) =>
    Promise.all([headOf(reading, LISTS.inHand(slot), 1), gameWithId(reading, id)]),
  );
  const { record, load } = store.getState();
  if (!inHand || record.id !== id || !isBehind(store, inHand, ours !== undefined)) return;
  const recovered = unpackRecord(inHand);
  if (recovered) load(recovered);
}
