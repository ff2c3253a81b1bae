import { createGame, createGameStore, reduce, serializeGame, toBoard } from '@2048/react';
import { describe, expect, it, vi } from 'vitest';
import { autoplay as runAutoplay } from '../src/parts/autoplay.js';
import frozen from './fixtures/storage-earlier-v1.json';
import { autoplay, createSite, gameAfter, KEY, play, settle } from './tabs.js';

const lengthsOf = (store) =>
  store
    .getState()
    .earlierGames()
    .map(({ length }) => length);
const gameOf = (store) => store.getState().game;

/** A site whose storage holds one game. */
function siteWith(moves: number, options = {}) {
  const site = createSite();
  const store = site.open({ seed: 1, ...options });
  const game = play(store, moves);
  settle(store);
  return { site, store, game };
}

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
  ])('are ten at most %s: the shortest goes, but never the latest', (_, open) => {
    const store = open();
    for (const moves of [20, 11, 21, 22, 12, 23, 24, 25, 26, 27, 28, 2, 0]) {
      store.getState().load(gameAfter(moves, moves));
      settle(store);
    }
    expect(lengthsOf(store)).toEqual([2, 28, 27, 26, 25, 24, 23, 22, 21, 20]);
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
      parse.mock.calls.filter(([text]) => text.includes('2048-save')).length;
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
      const seeds = site.gamesIn('', ':earlier:v1').map(({ seed }) => seed);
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

describe('two tabs', () => {
  function twoTabs() {
    const { site, store } = siteWith(30);
    store.getState().load(gameAfter(12, 2));
    settle(store);
    return { site, a: store, b: site.open() };
  }

  it('that move at once keep all the games, and say so for a while', () => {
    const { site, a, b } = twoTabs();
    play(a, 1, 0);
    vi.advanceTimersByTime(250);
    play(b, 1, 1);
    vi.advanceTimersByTime(1000);
    expect([gameOf(b), lengthsOf(site.open()), b.getState().conflict]).toEqual([
      gameOf(a),
      [13, 30],
      true,
    ]);
    play(b, 10);
    expect(b.getState().conflict).toBe(false);
  });

  it('that make the same move have no conflict', () => {
    const { site, a, b } = twoTabs();
    for (const store of [a, b]) play(store, 1);
    settle(a, b);
    expect([lengthsOf(site.open()), b.getState().conflict]).toEqual([[30], false]);
  });

  it.each([
    ['move', 'first', (b) => play(b, 1, 1), 30],
    ['move', 'last', (b) => play(b, 1, 1), 30],
    ['New game', 'first', (b) => b.getState().restart(), 17],
    ['New game', 'last', (b) => b.getState().restart(), 17],
  ])("let a player's %s stand against autoplay that saves %s", (_, order, act, replacedLength) => {
    const { site, a, b } = twoTabs();
    autoplay(a, 5);
    settle(a, b);
    autoplay(a, 20);
    act(b);
    const acted = gameOf(b);
    settle(...(order === 'first' ? [a, b] : [b, a]));
    settle(a, b);
    const reloaded = site.open();
    expect([a, b, reloaded].map(gameOf)).toEqual([acted, acted, acted]);
    expect([reloaded.getState().replaced.length, lengthsOf(reloaded).at(-1)]).toEqual([
      replacedLength,
      37,
    ]);
  });

  it("never let autoplay mark the other tab's new game", async () => {
    const { a, b } = twoTabs();
    const coach = { suggest: async () => 'left' };
    const stopped = runAutoplay(a, () => ({ coach, speed: 1 }), new AbortController());
    b.getState().restart();
    await vi.advanceTimersByTimeAsync(1000);
    await stopped;
    expect(gameOf(a)).toEqual(gameOf(b));
  });

  it("never let a host's program move unmarked in the other tab's game", () => {
    const { a, b } = twoTabs();
    play(b, 1);
    settle(b);
    expect(autoplay(a, 1)).toMatchObject({ length: 14, assisted: true });
  });

  it('follow a long game without replaying it', () => {
    const rules = { rows: 8, cols: 8, target: 2 ** 30 };
    const { site, store: a } = siteWith(3000, { rules });
    const b = site.open({ rules });
    const parse = vi.spyOn(JSON, 'parse');
    for (const act of [() => play(a, 3), a.getState().undo, () => a.getState().seek(7)]) {
      act();
      settle(a, b);
      expect(gameOf(b)).toEqual(gameOf(a));
    }
    expect(parse.mock.calls.filter(([text]) => text.includes('2048-save'))).toEqual([]);
    parse.mockRestore();

    // One that has missed a save reads the whole game.
    for (const to of [100, 200]) {
      a.getState().seek(to);
      settle(a);
    }
    a.getState().redo();
    settle(a);
    b.getState().redo();
    expect(gameOf(b).position).toBe(202);
  });
});

it('names the cause when storage answers with a promise', () => {
  const storage = { getItem: async () => null, setItem: async () => {} };
  expect(() => createGameStore({ storageKey: KEY, storage })).toThrow('not a promise');
});

describe('newGame', () => {
  const puzzle = createGame({
    seed: 1,
    score: 50,
    board: [
      [64, 0, 0],
      [0, 0, 2],
      [0, 0, 0],
    ],
  });

  it.each([
    ['a seed', { seed: 'challenge', rules: { rows: 5 } }],
    ['no seed', {}],
    ['a board', { game: puzzle }],
    ['a score', { game: createGame({ seed: 1, score: 50 }) }],
    ['a game under way', { game: gameAfter(9) }],
  ])('same-tiles deals the same game again, from %s', (_, options) => {
    const store = createGameStore({ ...options, newGame: 'same-tiles' });
    const opening = reduce(gameOf(store), { type: 'seek', to: 0 }).state;
    const played = play(store, 5);
    store.getState().restart();
    store.getState().restart();
    expect([gameOf(store).state, gameOf(store).length]).toEqual([opening, 0]);
    expect(store.getState().earlierGames()).toEqual([played]);
  });

  it('same-board keeps the board and score, with fresh tiles to come', () => {
    const store = createGameStore({ seed: 1, newGame: 'same-board' });
    store.getState().load(puzzle);
    play(store, 5);
    store.getState().restart();
    const { state, seed } = gameOf(store);
    expect([toBoard(state), state.score]).toEqual([toBoard(puzzle.state), 50]);
    expect(seed).not.toBe(puzzle.seed);
  });

  it("deals the host's challenge, whatever game was stored", () => {
    const { site } = siteWith(15);
    const store = site.open({ seed: 'challenge', newGame: 'same-tiles' });
    store.getState().restart();
    expect(gameOf(store)).toEqual(createGame({ seed: 'challenge' }));
  });

  it('keeps a board that has no move yet, when another game is dealt', () => {
    const store = createGameStore({ game: puzzle, newGame: 'same-board' });
    store.getState().restart({ seed: 2 });
    expect(store.getState().earlierGames()).toEqual([puzzle]);
  });

  it('gives way to a given seed, and throws when it is unknown', () => {
    const store = createGameStore({ seed: 1, newGame: 'same-board' });
    store.getState().restart({ seed: 2 });
    expect(gameOf(store)).toEqual(createGame({ seed: 2 }));
    expect(() => createGameStore({ newGame: 'same' })).toThrow('newGame must be');
  });
});
