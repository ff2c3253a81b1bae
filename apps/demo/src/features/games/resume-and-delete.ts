import { reduce, type Game } from '@2048/core';
import type { GameStore } from '@2048/react';
import { write } from '../../games/archive/archive.js';
import { gameOf, recordOf, type ArchivedGame } from '../../games/archive/archived-game.js';
import { gameWithId, replaceGames } from '../../games/archive/database.js';
import { keep, saveNow } from '../../games/archive/keeper.js';
import { showToday } from '../../games/daily.js';
import { dayOf, stillCounts, today } from '../../games/days.js';
import { challengeFragment } from '../../games/links/links.js';
import { MODE_NAMES } from '../../games/modes.js';
import { randomSeed } from '../../games/practice.js';
import { isChallenge } from '../../games/slot-names.js';
import { openSlot } from '../../games/slots.js';
import { playLoaded } from '../../screen/play-loaded.js';
import { leaveFor, openWith } from '../../ui/navigation/place.js';
import { changeSettings } from '../../ui/settings.js';

/** Deleting such a game would give a second try. */
export function countsForStreak({ mode, seed }: ArchivedGame): boolean {
  return mode === 'daily' && stillCounts(dayOf(seed), today());
}

/** Opens a slot, once it is up to date with the archive and with other tabs. */
async function slotOf(slot: string, game: Game): Promise<GameStore> {
  const store = openSlot(slot, game);
  await keep(slot, store);
  store.getState().refresh();
  return store;
}

/** Goes on with a game where it belongs. The game that was in hand there is put aside. */
export async function resume(archived: ArchivedGame): Promise<void> {
  const { slot, rows, cols, preset, link } = archived;
  const record = recordOf(archived);
  if (!record) return;
  if (slot === 'daily' && !countsForStreak(archived)) return playLoaded(record.game);
  (await slotOf(slot, record.game)).getState().load(record);

  const start = reduce(record.game, { type: 'seek', to: 0 });
  const mode = MODE_NAMES.find((name) => name === archived.mode);
  if (slot === 'practice') return openWith('practice', start);
  if (!mode) return leaveFor(slot);
  if (isChallenge(slot)) return leaveFor(link ?? (await challengeFragment(start, mode)) ?? '');
  changeSettings({ rows, cols, preset, mode });
  leaveFor('');
}

/** The slot's own copy goes first, or it would be archived again. */
async function clearFromSlot({ id, slot }: ArchivedGame, game: Game): Promise<void> {
  const { getState } = await slotOf(slot, game);
  if (getState().record.id === id) {
    if (slot === 'daily') showToday();
    else getState().restart(slot === 'loaded' ? { seed: randomSeed() } : undefined);
  }
  for (const earlier of getState().earlierRecords())
    if (earlier.id === id) getState().forget(earlier);
  await saveNow();
}

export async function deleteGame(archived: ArchivedGame): Promise<void> {
  const game = gameOf(archived);
  if (game) await clearFromSlot(archived, game);
  await write(async (writing) =>
    replaceGames(writing, [[await gameWithId(writing, archived.id)]]),
  ).catch(() => {
    // The archive's status tells the player, and the game stays in the list.
  });
}
