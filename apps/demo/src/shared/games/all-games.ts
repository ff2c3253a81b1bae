import { reduce, type Game } from '@2048/core';
import type { GameStore } from '@2048/react';
import { challengeFragment } from '../links/links.js';
import { leaveFor } from '../navigation/place.js';
import { changeSettings } from '../settings.js';
import { openWith } from './actions.js';
import { openChallenge, slotOf, storedChallenges } from './challenges.js';
import { continues } from './continues.js';
import { openDaily, showToday, today } from './daily.js';
import { dayOf, stillCounts } from './days.js';
import { isTouched } from './facts.js';
import { clearLoaded, holdsGame, openLoaded, playLoaded } from './loaded.js';
import { MODE_NAMES, type GameChoice } from './modes.js';
import { openOwn } from './own.js';
import { openPractice } from './practice.js';
import { gamesInSave, restoredIn, storedRestored } from './restored.js';
import { openedSlot, storageKeyOf, syncSlot } from './slots.js';
import { choiceIn, slotsInUse, storedEntries } from './stored-slots.js';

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

/** The slot of this name, if this version has such a slot. `samples` are games said to belong in it. */
export function findSlot(name: string, samples: readonly Game[] = []): Slot | undefined {
  if (name === 'daily') return { name, kind: name, store: openDaily() };
  if (name === 'loaded') return { name, kind: name, store: openLoaded() };
  if (name === 'practice') return { name, kind: name, store: openPractice() };
  if (name.startsWith('challenge:')) {
    const store = openedSlot(name) ?? challengeStore(name, samples);
    return store && { name, kind: 'challenge', store };
  }
  const choice = choiceIn(name);
  return choice && { name, kind: 'own', choice, store: openOwn(choice) };
}

/** Every slot that may hold a game, as storage has it now. */
export function allSlots(): Slot[] {
  storedRestored.getState().refresh();
  const restored = storedRestored.getState().value.map(({ slot }) => slot);
  const names = [...new Set([...slotsInUse(), ...restored])].sort();
  const slots = names.flatMap((name) => findSlot(name) ?? []);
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

async function linkTo({ slot, game }: KeptGame): Promise<string> {
  storedChallenges.getState().refresh();
  const start = reduce(game, { type: 'seek', to: 0 });
  const deal = { seed: String(game.seed), rules: game.state.rules };
  const mode = MODE_NAMES.find((each) => slotOf({ ...deal, mode: each }) === slot.name);
  return (
    storedChallenges.getState().value[slot.name] || (await challengeFragment(start, mode)) || ''
  );
}

function countsForStreak({ slot, game }: KeptGame): boolean {
  return slot.kind === 'daily' && stillCounts(dayOf(game.seed), today());
}

/** Goes on with a game where it belongs. The game that was in hand there is put aside. */
export async function resume(kept: KeptGame): Promise<void> {
  const { slot, game, inHand } = kept;
  if (slot.kind === 'daily' && !countsForStreak(kept)) return playLoaded(game);
  if (!inHand) slot.store.getState().load(game);
  if (slot.kind === 'own') changeSettings(slot.choice);
  if (slot.kind === 'challenge') leaveFor(await linkTo(kept));
  else if (slot.kind === 'practice') openWith('practice', reduce(game, { type: 'seek', to: 0 }));
  else leaveFor(slot.kind === 'own' ? '' : slot.kind);
}

/** Deleting a daily game that still counts would give a second try. */
export function canDelete(kept: KeptGame): boolean {
  return !countsForStreak(kept);
}

export function deleteGame({ slot, game }: KeptGame): void {
  const { store, kind, name } = slot;
  syncSlot(store);
  if (store.getState().game === game) {
    if (kind === 'loaded') clearLoaded();
    else if (kind === 'daily') showToday();
    else store.getState().restart();
  }
  store.getState().forget(game);

  storedRestored.getState().update((saves) => {
    const rest = saves.filter(
      (each) => each.slot !== name || !gamesInSave(each.save).some((old) => continues(game, old)),
    );
    return rest.length < saves.length ? rest : saves;
  });
}
