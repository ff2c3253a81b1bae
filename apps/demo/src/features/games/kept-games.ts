import { isTouched, type Game } from '@2048/core';
import type { GameStore } from '@2048/react';
import * as v from 'valibot';
import { openChallenge, slotOf } from '../../games/challenges.js';
import { openDaily } from '../../games/daily.js';
import { holdsGame, openLoaded } from '../../games/loaded.js';
import { MODE_NAMES, variantFields, type GameChoice } from '../../games/modes.js';
import { openOwn } from '../../games/own.js';
import { openPractice } from '../../games/practice.js';
import { continues, gamesInSave, restoredIn, storedRestored } from '../../games/restored.js';
import { openedSlots, storageKeyOf, syncSlot } from '../../games/slots.js';

export type Slot = { readonly name: string; readonly store: GameStore } & (
  | { readonly kind: 'own'; readonly choice: GameChoice }
  | { readonly kind: 'daily' | 'challenge' | 'loaded' | 'practice' }
);

/** One of the player's games, and where it is kept. */
export interface KeptGame {
  readonly slot: Slot;
  readonly game: Game;
  /** It is the one that its slot's screen shows. Any other has been put aside. */
  readonly inHand: boolean;
}

/** A challenge's slot ends in its quoted seed. In any other key, a colon begins the store's own suffix. */
const SLOT_KEY = /^2048:game:([^:]+|challenge:.+")$/s;

const choiceShape = v.object({ ...variantFields, mode: v.picklist(MODE_NAMES) });

/** The choice whose game a slot keeps, if it keeps one of the player's own. */
function choiceIn(slot: string): GameChoice | undefined {
  const [, rows, cols, preset, mode = 'classic'] =
    /^(\d+)x(\d+)-(\w+)(?:\+(.+))?$/.exec(slot) ?? [];
  const choice = { rows: Number(rows), cols: Number(cols), preset, mode };
  return v.is(choiceShape, choice) ? choice : undefined;
}

/** All that this site has in storage, which is nothing where that is blocked. */
export function storedEntries(): Map<string, string> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith('2048:'));
    return new Map(keys.map((key) => [key, localStorage.getItem(key) ?? '']));
  } catch {
    return new Map();
  }
}

/** Every slot that is stored, or has been opened in this visit. */
function slotsInUse(): string[] {
  const stored = [...storedEntries().keys()].flatMap((key) => SLOT_KEY.exec(key)?.[1] ?? []);
  return [...openedSlots.keys(), ...stored];
}

/** A challenge's store is made from its seed and rules, which any game of it can give. */
function challengeStore(name: string, samples: readonly Game[]): GameStore | undefined {
  const stored = gamesInSave(storedEntries().get(storageKeyOf(name)) ?? '');
  const challenge = [...samples, ...stored, ...restoredIn(name)]
    .flatMap(({ seed, state }) =>
      MODE_NAMES.map((mode) => ({ seed: String(seed), rules: state.rules, mode })),
    )
    .find((each) => slotOf(each) === name);
  return challenge && openChallenge(challenge);
}

/** Opens the slot of this name, if this version has one. `samples` are a backup's games for it. */
export function openSlotNamed(name: string, samples: readonly Game[] = []): Slot | undefined {
  if (name === 'daily') return { name, kind: name, store: openDaily() };
  if (name === 'loaded') return { name, kind: name, store: openLoaded() };
  if (name === 'practice') return { name, kind: name, store: openPractice() };
  if (name.startsWith('challenge:')) {
    const store = openedSlots.get(name) ?? challengeStore(name, samples);
    return store && { name, kind: 'challenge', store };
  }
  const choice = choiceIn(name);
  return choice && { name, kind: 'own', choice, store: openOwn(choice) };
}

/** Opens every slot that may hold a game, and brings each one up to date with storage. */
export function syncAllSlots(): Slot[] {
  storedRestored.getState().refresh();
  const restored = storedRestored.getState().value.map(({ slot }) => slot);
  const names = [...new Set([...slotsInUse(), ...restored])].sort();
  const slots = names.flatMap((name) => openSlotNamed(name) ?? []);
  for (const { store } of slots) syncSlot(store);
  return slots;
}

/** A slot's games: the one in hand, those put aside, latest first, and then those from a backup. */
export function gamesIn(slot: Slot): KeptGame[] {
  const state = slot.store.getState();
  const hasGame = slot.kind === 'loaded' ? holdsGame(state) : isTouched(state.game);
  const held = [...(hasGame ? [state.game] : []), ...state.earlierGames()].filter(
    (game) => slot.kind !== 'practice' || game.length > 0,
  );
  const restored = restoredIn(slot.name).filter(
    (old) => !held.some((game) => continues(game, old)),
  );
  return [...held, ...restored].map((game) => ({ slot, game, inHand: game === state.game }));
}
