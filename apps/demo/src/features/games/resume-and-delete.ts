import { reduce } from '@2048/core';
import { randomSeed, unpackRecord } from '@2048/react';
import { write } from '../../games/archive/archive.js';
import { gameOf, type ArchivedGame } from '../../games/archive/archived-game.js';
import { changeGame } from '../../games/archive/database.js';
import { saveNow } from '../../games/archive/keeper.js';
import { showToday } from '../../games/daily.js';
import { dayOf, stillCounts, today } from '../../games/days.js';
import { challengeFragment } from '../../games/links/links.js';
import { MODE_NAMES } from '../../games/modes.js';
import { isChallenge } from '../../games/slot-names.js';
import { openUpToDate } from '../../games/slots.js';
import { playLoaded } from '../../screen/play-loaded.js';
import { leaveFor, openWith } from '../../ui/navigation/place.js';
import { changeSettings } from '../../ui/settings.js';

/** Deleting such a game would give a second try. */
export function countsForStreak({ mode, seed }: ArchivedGame): boolean {
  return mode === 'daily' && stillCounts(dayOf(seed), today());
}

/** Goes on with a game where it belongs. The game that was in hand there is put aside. */
export async function resume(archived: ArchivedGame): Promise<void> {
  const { slot, rows, cols, preset, link } = archived;
  const record = unpackRecord(archived);
  if (!record) return;
  if (slot === 'daily' && !countsForStreak(archived)) return playLoaded(record.game);
  (await openUpToDate(slot, record.game)).getState().load(record);

  const start = reduce(record.game, { type: 'seek', to: 0 });
  const mode = MODE_NAMES.find((name) => name === archived.mode);
  if (slot === 'practice') return openWith('practice', start);
  if (!mode) return leaveFor(slot);
  if (isChallenge(slot)) return leaveFor(link ?? (await challengeFragment(start, mode)) ?? '');
  changeSettings({ rows, cols, preset, mode });
  leaveFor('');
}

export async function deleteGame({ id, slot, save }: ArchivedGame): Promise<void> {
  // The slot's own copy goes first, or it would be archived again.
  if (save) {
    const { getState } = await openUpToDate(slot, gameOf({ save }));
    if (getState().record.id === id) {
      if (slot === 'daily') showToday();
      else getState().restart(slot === 'loaded' ? { seed: randomSeed() } : undefined);
    }
    for (const earlier of getState().earlierRecords())
      if (earlier.id === id) getState().forget(earlier);
    await saveNow();
  }
  // If the archive fails, its status tells the player, and the game stays in the list.
  await write((writing) => changeGame(writing, id, () => undefined)).catch(() => {});
}
