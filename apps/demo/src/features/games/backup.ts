import { serializeGame } from '@2048/core';
import { isLocked } from '../../games/contest.js';
import { continues, gamesInSave, restoredFormat, storedRestored } from '../../games/restored.js';
import { storageKeyOf, syncSlot } from '../../games/slots.js';
import {
  MERGED_ENTRIES,
  outcomeOfWrite,
  restoreEntry,
  type RestoreOutcome,
} from './backup-entries.js';
import type { Backup } from './backup-file.js';
import { gamesIn, openSlotNamed, storedEntries, syncAllSlots, type Slot } from './kept-games.js';

/** The entries that a store writes by itself from its games. docs/saves.md lists them. */
const GAME_ENTRIES = [':earlier:v1', ':replaced', ':rules:v1', ':actions:v1'];

function gameKeysOf({ name, store }: Slot): string[] {
  const code = store.getState().storageError?.code;
  // A save that cannot be read here goes into the file as it is.
  const own = code === 'unreadable' || code === 'newer' ? GAME_ENTRIES : ['', ...GAME_ENTRIES];
  return own.map((suffix) => storageKeyOf(name) + suffix);
}

/** All that the player has here, but for sealed games. It says how many of those it left out. */
export function makeBackup(): { backup: Backup; sealed: number } {
  const slots = syncAllSlots();
  const all = slots.flatMap(gamesIn);
  const games = all
    .filter(({ slot, game }) => slot.kind !== 'daily' || !isLocked(game))
    .map(({ slot, game, inHand }) => ({ slot: slot.name, save: serializeGame(game), inHand }));

  const entries = storedEntries();
  for (const key of [restoredFormat.key, ...slots.flatMap(gameKeysOf)]) entries.delete(key);
  for (const [key, entry] of MERGED_ENTRIES) {
    const text = entry.text();
    if (text) entries.set(key, text);
  }
  return {
    backup: { games, entries: Object.fromEntries(entries) },
    sealed: all.length - games.length,
  };
}

/** A game takes its place in an empty slot. Otherwise it joins the restored games, and displaces none. */
function restoreGame({
  slot: name,
  save,
  inHand,
}: Backup['games'][number]): RestoreOutcome | 'known' {
  const [game] = gamesInSave(save);
  const slot = game && openSlotNamed(name, [game]);
  if (!game || !slot) return 'unreadable';
  syncSlot(slot.store);
  const here = gamesIn(slot);
  if (here.some((kept) => continues(kept.game, game))) return 'known';

  if (inHand && !here.some((kept) => kept.inHand) && !slot.store.getState().storageError) {
    slot.store.getState().load(game);
    syncSlot(slot.store);
    return slot.store.getState().storageError ? 'unsaved' : 'done';
  }
  storedRestored.getState().update((saves) => [...saves, { slot: name, save }]);
  return outcomeOfWrite(storedRestored);
}

export interface Restored {
  /** How many games were new to this browser. */
  readonly added: number;
  readonly someUnreadable: boolean;
  readonly someUnsaved: boolean;
}

/** Adds what a backup has and this browser lacks. Nothing that is here is replaced. */
export function restoreBackup({ games, entries }: Backup): Restored {
  storedRestored.getState().refresh();
  // Entries go first, since the settings ask whether a game of this browser's is in hand.
  const ofEntries = Object.entries(entries).map(([key, text]) => restoreEntry(key, text));
  const ofGames = games.map(restoreGame);
  const outcomes = [...ofEntries, ...ofGames];
  return {
    added: ofGames.filter((outcome) => outcome === 'done' || outcome === 'unsaved').length,
    someUnreadable: outcomes.includes('unreadable'),
    someUnsaved: outcomes.includes('unsaved'),
  };
}
