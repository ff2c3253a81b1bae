// Copies what is played in each slot into the archive.

import { isFinished, isTouched } from '@2048/core';
import type { GameChange, GameRecord, GameStore } from '@2048/react';
import { milestoneIn } from '../facts.js';
import { addPlayed } from './add-games.js';
import { write } from './archive.js';
import { describe, isWorthArchiving, type ArchivedGame, type Splits } from './archived-game.js';
import { merge } from './join.js';
import { recover } from './recover.js';

const DELAY_MS = 750;

/** The games that the archive has yet to take, by id. If it fails, they wait for the next change. */
const unsaved = new Map<string, ArchivedGame>();
/** The slots whose game in hand has changed since the last write. */
const changed = new Map<string, GameStore>();
const links = new Map<string, string>();
let saving = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

function queue(slot: string, record: GameRecord, inHand: boolean, splits: Splits = {}): void {
  if (!isWorthArchiving(slot, record.game)) return;
  const game = { ...describe(slot, record, inHand), splits, link: links.get(slot) };
  unsaved.set(game.id, merge(game, unsaved.get(game.id)));
}

async function save(): Promise<void> {
  const slots = [...changed];
  if (slots.length === 0) return;
  changed.clear();
  for (const [slot, store] of slots) queue(slot, store.getState().record, true);
  const inHand = new Map(slots.map(([slot, store]) => [slot, store.getState().record.id]));
  const games = unsavedGames();
  try {
    await write((writing) => addPlayed(writing, games, inHand));
    for (const game of games) if (unsaved.get(game.id) === game) unsaved.delete(game.id);
  } catch {
    for (const [slot, store] of slots) changed.set(slot, store);
  }
}

/** Writes all that is waiting. It never rejects: the archive's status tells of a fault. */
export function saveNow(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  return (saving = saving.then(save));
}

export function unsavedGames(): ArchivedGame[] {
  return [...unsaved.values()];
}

/** Notes the link that a challenge's slot was opened by, so that its games can be resumed there. */
export function keepLink(slot: string, link: string): void {
  links.set(slot, link);
}

/** A run of moves is queued at its end, since an undo, autoplay or a new game would hide how far it came. */
function endsRun(last: GameChange, { record, cause }: GameChange): boolean {
  return record.id !== last.record.id || (cause !== last.cause && !last.after.assisted);
}

function watch(slot: string, store: GameStore): void {
  let last: GameChange | undefined;
  store.getState().listen((change) => {
    const { cause, after, record, remote, fork } = change;
    if (fork) {
      // The id has gone to the other copy, so what is waiting under it is the fork's.
      unsaved.delete(record.id);
      queue(slot, fork, false);
    } else if (last && endsRun(last, change) && (!remote || changed.has(slot)))
      queue(slot, last.record, true);
    last = remote ? undefined : change;
    // The tab that made a change archives it.
    if (remote && !fork) return;

    const tile = milestoneIn(change);
    if (tile) queue(slot, record, true, { [tile]: record.clock.ms });
    changed.set(slot, store);
    if (tile || cause === 'restart' || cause === 'load' || isFinished(after)) void saveNow();
    else timer ??= setTimeout(() => void saveNow(), DELAY_MS);
  });
}

/** Archives a slot's games from now on. It resolves once the slot and the archive agree. */
export async function keep(slot: string, store: GameStore): Promise<void> {
  watch(slot, store);
  await recover(slot, store).catch(() => {});
  // The last visit may have ended before the archive had taken its games.
  const { game, replaced, earlierRecords } = store.getState();
  for (const record of earlierRecords()) queue(slot, record, false);
  if (isTouched(game) || replaced) changed.set(slot, store);
  await saveNow();
}

document.addEventListener('visibilitychange', () => void saveNow());
