import { createGameStore, serializeGame } from '@2048/react';
import { describe, expect, it } from 'vitest';
import { createSite, gameAfter, gameOf, KEY, lengthsOf, play, settle, siteWith } from './tabs.js';

describe('with storage full', () => {
  it('New game leaves the old game where it is, and says so', () => {
    const { site, store, game } = siteWith(40);
    site.leaveRoom(100);
    store.getState().restart();
    play(store, 3);
    settle(store);
    expect([store.getState().storageError.code, gameOf(site.open())]).toEqual(['full', game]);
  });

  it('a write that stops at any point leaves every game in storage', () => {
    for (let allowed = 0; allowed < 8; allowed++) {
      const { site, store } = siteWith(15);
      store.getState().load(gameAfter(20, 2));
      settle(store);
      const { setItem } = site.storage;
      let writes = 0;
      site.storage.setItem = (key, text) => {
        if (writes++ >= allowed) throw new Error('Gone');
        setItem(key, text);
      };
      store.getState().bringBack();
      play(store, 1);
      settle(store);
      const seeds = site.storedGames().map(({ seed }) => seed);
      expect(new Set(seeds)).toEqual(new Set([1, 2]));
    }
  });

  it('a damaged game is reported once, and so is the lack of room to copy it', () => {
    const site = createSite();
    site.entries.set(KEY, 'damaged');
    site.leaveRoom(0);
    const store = site.open();
    const errors = new Set([store.getState().storageError]);
    store.subscribe(({ storageError }) => errors.add(storageError));
    for (let round = 0; round < 3; round++) {
      play(store, 1);
      settle(store);
    }
    expect([...errors].map(({ code }) => code)).toEqual(['unreadable', 'full']);
  });

  it('forgetting a game makes room', () => {
    const { site, store, game } = siteWith(15);
    store.getState().load(gameAfter(20, 2));
    settle(store);
    site.leaveRoom(0);
    play(store, 10);
    settle(store);
    expect(store.getState().storageError.code).toBe('full');
    store.getState().forget(game);
    expect([store.getState().storageError, gameOf(site.open()).length]).toEqual([null, 30]);
  });

  it("the host's new rules still hold after a reload", () => {
    const { site } = siteWith(15);
    site.leaveRoom(350);
    const store = site.open({ rules: { rows: 5 }, seed: 'x'.repeat(200) });
    play(store, 1);
    settle(store);
    expect(store.getState().storageError.code).toBe('full');
    expect(gameOf(site.open({ rules: { rows: 5 } })).state.rules.rows).toBe(5);
  });
});

describe.each([
  ['damaged', serializeGame(gameAfter(30)).slice(0, -9)],
  ['from a newer version', '{"format":"2048-save",\n"version":99}'],
])('an earlier game that is %s', (_, text) => {
  it('is copied aside before its entry is overwritten', () => {
    const { site, store } = siteWith(15);
    site.entries.set(`${KEY}:replaced`, text);
    store.getState().restart();
    settle(store);
    expect([site.entries.get(`${KEY}:unreadable:1`), lengthsOf(store)]).toEqual([text, [15]]);
  });

  it('is copied aside before the limit pushes it out', () => {
    const { site, store } = siteWith(40);
    const line = text.replace('\n', '');
    site.entries.set(`${KEY}:earlier:v1`, line);
    for (let seed = 2; seed < 13; seed++) store.getState().load(gameAfter(40, seed));
    settle(store);
    expect(site.entries.get(`${KEY}:unreadable:1`)).toBe(line);
  });
});

it.each(['{"records":[null],"writes":[]}', 'cut off'])(
  'records of %s are copied aside, and the plain save opens',
  (text) => {
    const { site, game } = siteWith(15);
    site.entries.set(`${KEY}:records:v1`, text);
    const store = site.open();
    expect(gameOf(store)).toEqual(game);
    play(store, 1);
    settle(store);
    expect([site.entries.get(`${KEY}:unreadable:1`), gameOf(site.open()).length]).toEqual([
      text,
      16,
    ]);
  },
);

it('names the cause when storage answers with a promise', () => {
  const storage = { getItem: async () => null, setItem: async () => {} };
  expect(() => createGameStore({ storageKey: KEY, storage })).toThrow('not a promise');
});
