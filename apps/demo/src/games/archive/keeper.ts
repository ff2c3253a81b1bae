// Copies what is played in each slot into the archive.

import { isFinished, isTouched } from '@2048/core';
import type { GameChange, GameRecord, GameStore } from '@2048/react';
import { milestoneIn } from '../facts.js';
import { addGames } from './add-games.js';
import { write } from './archive.js';
import { describe, type ArchivedGame, type Splits } from './archived-game.js';
import { headOf, replaceGames, type Writing } from './database.js';
import { join, merge, putAside } from './join.js';
import { LISTS } from './lists.js';
import { recover } from './recover.js';

const DELAY_MS = 750;

/** The games that the archive has yet to take, by id. If it fails, they wait for the next change. */
const unsaved = new Map<string, ArchivedGame>();
/** For each slot that has changed, a function that notes its games and gives the id of the one in hand. */
const changed = new Map<string, () => string | undefined>();
const links = new Map<string, string>();
const kept = new Map<GameStore, Promise<void>>();
let saving = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

function note(slot: string, record: GameRecord, inHand: boolean, splits: Splits = {}): void {
  if (slot === 'loaded' ? !isTouched(record.game) : record.game.length === 0) return;
  const game = { ...describe(slot, record, inHand), splits, link: links.get(slot) };
  unsaved.set(game.id, merge(game, unsaved.get(game.id)));
}

/** The game that is being played keeps its id. A game counts as left only once. */
function joinPlayed(game: ArchivedGame, known?: ArchivedGame): [ArchivedGame, ArchivedGame?] {
  const [joined, fork] = known ? join(game, known) : [game];
  return [!game.inHand && known?.inHand !== false ? putAside(joined) : joined, fork];
}

async function putOthersAside(writing: Writing, slot: string, id: string): Promise<void> {
  const others = (await headOf(writing, LISTS.inHand(slot))).filter((game) => game.id !== id);
  if (others.length > 0)
    await replaceGames(
      writing,
      others.map((game) => [game, putAside(game)]),
    );
}

async function save(): Promise<void> {
  const slots = [...changed];
  if (slots.length === 0) return;
  const inHand = slots.map(([slot, noteGames]) => [slot, noteGames()] as const);
  const games = [...unsaved.values()];
  changed.clear();
  try {
    await write(async (writing) => {
      await addGames(writing, games, joinPlayed);
      for (const [slot, id] of inHand) if (id) await putOthersAside(writing, slot, id);
    });
    for (const game of games) if (unsaved.get(game.id) === game) unsaved.delete(game.id);
  } catch {
    for (const [slot, noteGames] of slots) changed.set(slot, noteGames);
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

function watch(slot: string, store: GameStore): () => void {
  const noted = new Set<string>();
  let last: GameChange | undefined;

  function noteGames(): string | undefined {
    // If two tabs have played at once, the store decides first which game keeps the id.
    store.getState().flush();
    const { record, earlierRecords } = store.getState();
    for (const earlier of earlierRecords()) {
      if (!noted.has(earlier.id)) note(slot, earlier, false);
      noted.add(earlier.id);
    }
    note(slot, record, true);
    // A board that was only dealt has put nothing aside, and a restored game may yet take its place.
    return last || isTouched(record.game) ? record.id : undefined;
  }

  store.getState().listen((change) => {
    const { cause, after, record, remote } = change;
    // A run of moves is noted at its end, since an undo or a new game would hide how far it came.
    if (last && last.cause !== cause && !remote) note(slot, last.record, true);
    last = remote ? undefined : change;
    const tile = !remote && milestoneIn(change);
    if (tile) note(slot, record, true, { [tile]: record.clock.ms });
    if (remote) return;

    changed.set(slot, noteGames);
    if (tile || cause === 'restart' || cause === 'load' || isFinished(after)) void saveNow();
    else timer ??= setTimeout(() => void saveNow(), DELAY_MS);
  });
  // Two tabs have played at once, and one of their games is now an earlier one.
  store.subscribe(({ conflict }, before) => {
    if (!conflict || before.conflict) return;
    changed.set(slot, noteGames);
    void saveNow();
  });
  return () => changed.set(slot, noteGames);
}

/** Archives a slot's games from now on. It resolves once the slot and the archive agree. */
export function keep(slot: string, store: GameStore): Promise<void> {
  async function begin(): Promise<void> {
    const markChanged = watch(slot, store);
    await recover(slot, store).catch(() => {});
    markChanged();
    await saveNow();
  }
  const begun = kept.get(store) ?? begin();
  kept.set(store, begun);
  return begun;
}

document.addEventListener('visibilitychange', () => void saveNow());
