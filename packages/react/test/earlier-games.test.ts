import { createGameStore, serializeGame } from '@2048/react';
import { describe, expect, it, vi } from 'vitest';
import frozen from './fixtures/storage-earlier-v1.json';
import {
  autoplay,
  createSite,
  gameAfter,
  gameOf,
  KEY,
  lengthsOf,
  play,
  settle,
  siteWith,
} from './tabs.js';

describe('earlier games', () => {
  it('give back the long game after a slip of the hand, and keep the short one', () => {
    const { site, store, game } = siteWith(40);
    store.getState().restart();
    play(store, 1);
    store.getState().restart();
    settle(store);
    const reloaded = site.open();
    expect(lengthsOf(reloaded)).toEqual([1, 40]);
    reloaded.getState().bringBack();
    expect([gameOf(reloaded), lengthsOf(reloaded)]).toEqual([game, [1]]);
  });

  it.each([
    ['in memory', () => createGameStore()],
    ['in storage', () => createSite().open()],
  ])('are ten at most %s: the shortest goes, but not the latest', (_, open) => {
    const store = open();
    for (const moves of [20, 11, 21, 22, 12, 23, 24, 25, 26, 27, 28, 10, 0]) {
      store.getState().load(gameAfter(moves, moves));
      settle(store);
    }
    expect(lengthsOf(store)).toEqual([10, 28, 27, 26, 25, 24, 23, 22, 21, 20]);
  });

  const finished = (seed) => gameAfter(1000, seed);
  const autoplayed = (seed) => autoplay(createGameStore({ seed }), 60);

  it.each([
    ['finished', finished],
    ['autoplayed', autoplayed],
    ['stray', (seed) => gameAfter(9, seed)],
  ])("that are %s make way before a person's unfinished game", (_, other) => {
    const { site, store, game } = siteWith(12);
    for (let seed = 2; seed < 15; seed++) store.getState().load(other(seed));
    settle(store);
    const earlier = site.open().getState().earlierGames();
    expect([earlier.length, earlier[0].seed, earlier.at(-1)]).toEqual([10, 13, game]);
  });

  it('keep ten unfinished games against a stray one', () => {
    const store = createGameStore();
    for (const moves of [11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 1, 0])
      store.getState().load(gameAfter(moves, moves));
    expect(lengthsOf(store)).toEqual([20, 19, 18, 17, 16, 15, 14, 13, 12, 11]);
  });

  it.each([
    ['a short unfinished game before a finished one', [1000, 8], 1],
    ['an unfinished game before a later finished one', [30, 1000], 0],
    ['a real game before a later stray', [1000, 50, 1], 1],
    ['a finished game if there is no other', [1000], 0],
  ])('bring back %s', (_, lengths, expected) => {
    const store = createGameStore();
    const games = lengths.map((moves, seed) => gameAfter(moves, seed));
    games.forEach(store.getState().load);
    store.getState().restart();
    store.getState().bringBack();
    expect(gameOf(store)).toBe(games[expected]);
  });

  it('are taken up by load, even as a copy, and deleted by forget', () => {
    const { site, store, game } = siteWith(15);
    for (const moves of [16, 17]) store.getState().load(gameAfter(moves, moves));
    settle(store);
    store.getState().load(structuredClone(game));
    play(store, 3);
    settle(store);
    expect(lengthsOf(site.open())).toEqual([17, 16]);

    const told = vi.fn();
    store.subscribe(told);
    store.getState().forget(store.getState().earlierGames()[1]);
    expect([lengthsOf(store), lengthsOf(site.open())]).toEqual([[17], [17]]);
    expect(told).toHaveBeenCalled();
  });

  it('keep their order through storage', () => {
    const { site, store, game } = siteWith(15);
    for (const moves of [16, 17]) store.getState().load(gameAfter(moves, moves));
    settle(store);
    const playing = gameOf(store);
    store.getState().load(game);
    store.getState().load(playing);
    settle(store);
    expect(lengthsOf(site.open())).toEqual([15, 16]);
  });

  it('are parsed only when asked for', () => {
    const { site, store } = siteWith(15);
    for (const moves of [16, 17, 18]) store.getState().load(gameAfter(moves, moves));
    settle(store);
    const parse = vi.spyOn(JSON, 'parse');
    const savesParsed = () =>
      parse.mock.calls.filter(([text]) => text.startsWith('{"format"')).length;
    const reloaded = site.open();
    expect(savesParsed()).toBe(2);
    expect(reloaded.getState().earlierGames()).toBe(reloaded.getState().earlierGames());
    expect(savesParsed()).toBe(4);
    parse.mockRestore();
  });

  it('open whole from version 1 of their entry', () => {
    const site = createSite();
    for (const [key, text] of Object.entries(frozen)) site.entries.set(key, text);
    const store = site.open();
    expect([gameOf(store).length, lengthsOf(store)]).toEqual([7, [3, 40, 25]]);
    expect(store.getState().replaced.length).toBe(40);
  });

  it('take in the game that the first release has replaced', () => {
    const { site, store } = siteWith(15);
    store.getState().restart();
    settle(store);
    site.entries.set(
      `${KEY}:replaced`,
      JSON.stringify(JSON.parse(serializeGame(gameAfter(30, 2))), null, 2),
    );
    store.getState().load(gameAfter(12, 3));
    store.getState().restart();
    settle(store);
    expect(lengthsOf(site.open())).toEqual([12, 30, 15]);
  });

  it('keep that game from the next save on, though the first release replaces another', () => {
    const { site, store } = siteWith(15);
    for (const moves of [30, 2]) {
      site.entries.set(`${KEY}:replaced`, serializeGame(gameAfter(moves, 2)));
      play(store, 1);
      settle(store);
    }
    expect(lengthsOf(site.open())).toEqual([2, 30]);
  });
});

it.each(['forget', 'load'])("%s takes the first release's replaced game off the list", (action) => {
  const { site } = siteWith(15);
  site.entries.set(`${KEY}:replaced`, serializeGame(gameAfter(30, 2)));
  const store = site.open();
  store.getState()[action](store.getState().replaced);
  settle(store);
  expect(lengthsOf(site.open())).toEqual(action === 'load' ? [15] : []);
});

describe("the host's rules", () => {
  const five = { rules: { rows: 5 } };

  it('change without pushing out the game before', () => {
    const { site, store } = siteWith(50);
    store.getState().restart();
    settle(store);
    const changed = site.open(five);
    play(changed, 1);
    settle(changed);
    expect(site.open(five).getState().replaced.length).toBe(50);
  });

  it('go back to the default when they are removed', () => {
    const { site, game } = siteWith(20, five);
    const { game: dealt, replaced } = site.open().getState();
    expect([dealt.state.rules.rows, replaced]).toEqual([4, game]);
  });

  it('hold beside a tab with the old ones, whose game is kept once', () => {
    const { site, store: old } = siteWith(20);
    const changed = site.open(five);
    for (let round = 0; round < 12; round++)
      for (const store of [old, changed]) {
        play(store, 1);
        settle(store);
      }
    const reloaded = site.open(five);
    expect([gameOf(reloaded), lengthsOf(reloaded)]).toEqual([gameOf(changed), [32]]);
    expect([gameOf(changed).state.rules.rows, gameOf(changed).length]).toEqual([5, 12]);
  });
});

describe("the host's seed", () => {
  it('holds when it differs from the one before, and the stored game becomes an earlier one', () => {
    const { site, game } = siteWith(20, { seed: 'monday' });
    const tuesday = site.open({ seed: 'tuesday' });
    expect([gameOf(tuesday).seed, tuesday.getState().replaced]).toEqual(['tuesday', game]);
    const played = play(tuesday, 3);
    settle(tuesday);
    const reloaded = site.open({ seed: 'tuesday' });
    expect([gameOf(reloaded), lengthsOf(reloaded)]).toEqual([played, [20]]);
  });

  it('does not put aside a game that the player began under it', () => {
    const { site, store } = siteWith(20, { seed: 'monday' });
    store.getState().restart();
    const game = play(store, 3);
    settle(store);
    expect(gameOf(site.open({ seed: 'monday' }))).toEqual(game);
  });
});
