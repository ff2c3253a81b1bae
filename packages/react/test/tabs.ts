// Tabs of one site, without a browser: stores that share a storage with a quota.
import { legalMoves, turnsOf } from '@2048/core';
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

/** Each in turn takes in what the other tabs have stored, and saves. */
export const settle = (...stores) => stores.forEach((store) => store.getState().flush());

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
    storedGames: () => storedGames(entries),
  };
}

/** The stored game and the earlier ones, read as docs/saves.md describes them. */
export function storedGames(entries: Map<string, string>) {
  const [, ...saves] = entries.get(`${KEY}:records:v1`)?.split('\n') ?? [];
  return saves.flatMap((save) => parseOnce(save).game ?? []);
}

/**
 * Storage as a browser has it: each tab reads and writes a copy of its own, and the writes of the
 * others reach it later, in the order in which they reached the browser.
 */
export function createSlowSite() {
  const entries = new Map<string, string>();
  const tabs = [];

  function open(options = {}) {
    const tab = { copy: new Map(entries), outbox: [], inbox: [] };
    tabs.push(tab);
    const storage = {
      getItem: (key: string) => tab.copy.get(key) ?? null,
      setItem(key: string, text: string) {
        tab.copy.set(key, text);
        tab.outbox.push({ key, text, from: tab });
      },
    };
    const store = createGameStore({ storageKey: KEY, storage, ...options });

    function send(count = Infinity) {
      for (const write of tab.outbox.splice(0, count)) {
        entries.set(write.key, write.text);
        for (const each of tabs) each.inbox.push(write);
      }
    }

    function hear(count = Infinity) {
      for (let heard = 0; heard < count && tab.inbox.length > 0; heard++) {
        const { key, text, from } = tab.inbox.shift();
        // A write of this tab's that is still on its way will replace that one.
        const own = [...tab.outbox, ...tab.inbox].filter((write) => write.from === tab);
        if (from === tab || own.some((write) => write.key === key)) continue;
        tab.copy.set(key, text);
        store.getState().refresh();
      }
    }

    return Object.assign(tab, { store, send, hear });
  }

  /** Lets every write arrive and every due save happen. Throws if the tabs never stop writing. */
  function comeToRest() {
    for (let round = 0; round < 10; round++) {
      vi.advanceTimersByTime(500);
      if (tabs.every(({ outbox, inbox }) => outbox.length + inbox.length === 0)) return;
      for (const tab of tabs) tab.send();
      for (const tab of tabs) tab.hear();
    }
    throw new Error('The tabs keep writing');
  }

  return { entries, open, comeToRest };
}

const lines = new WeakMap();
/** A game's seed, rules and moves. A game that has been played on has its earlier line as a prefix. */
export function lineOf(game): string {
  const moves = () => Array.from(turnsOf(game), ({ turn }) => turn.direction[0]).join('');
  if (!lines.has(game.history))
    lines.set(game.history, `${game.seed} ${JSON.stringify(game.state.rules)} ${moves()}`);
  return lines.get(game.history);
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
