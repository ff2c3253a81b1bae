// Tabs of one site, without a browser: stores that share a storage with a quota.
import { legalMoves } from '@2048/core';
import { createGameStore, parseGame } from '@2048/react';
import { afterEach, beforeEach, vi } from 'vitest';

export const KEY = 'game';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('window', { addEventListener() {}, removeEventListener() {} });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

export function play(store, moves: number, turn = 0) {
  for (let move = 0; move < moves; move++) {
    const { state } = store.getState().game;
    const legal = legalMoves(state);
    if (legal.length > 0) store.getState().move(legal[(state.moveCount + turn) % legal.length]);
  }
  return store.getState().game;
}

export function autoplay(store, moves: number) {
  for (let move = 0; move < moves; move++) {
    store.getState().assist();
    play(store, 1);
  }
  return store.getState().game;
}

export const gameAfter = (moves: number, seed: string | number = 1, rules = {}) =>
  play(createGameStore({ seed, rules }), moves);

/** Catches up with the other tabs and saves, as a game does that is shown and then closed. */
export const settle = (...stores) => stores.forEach((store) => store.getState().connect()());

const parsed = new Map();
const parseOnce = (save: string) => parsed.get(save) ?? parsed.set(save, parseGame(save)).get(save);

export function createSite() {
  const entries = new Map<string, string>();
  const used = () => [...entries].flat().join('').length;
  let quota = Infinity;

  const storage = {
    getItem: (key: string) => entries.get(key) ?? null,
    setItem: (key: string, text: string) => {
      const growth = text.length - (entries.get(key)?.length ?? -key.length);
      if (growth > 0 && used() + growth > quota) throw new RangeError('Quota exceeded');
      entries.set(key, text);
    },
  };

  return {
    entries,
    storage,
    leaveRoom: (characters: number) => void (quota = used() + characters),
    open: (options = {}) => createGameStore({ storageKey: KEY, storage, ...options }),
    /** The games in these entries, read as docs/saves.md describes them. */
    gamesIn: (...suffixes: string[]) =>
      suffixes
        .flatMap((suffix) => entries.get(KEY + suffix)?.split('\n') ?? [])
        .flatMap((save) => parseOnce(save).game ?? []),
  };
}

/** A site whose storage holds one game. */
export function siteWith(moves: number, options = {}) {
  const site = createSite();
  const store = site.open({ seed: 1, ...options });
  const game = play(store, moves);
  settle(store);
  return { site, store, game };
}

export const gameOf = (store) => store.getState().game;

/** The length of each earlier game. */
export const lengthsOf = (store) =>
  store
    .getState()
    .earlierGames()
    .map(({ length }) => length);
