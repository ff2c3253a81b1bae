// Devices and users that share a backend which only loads and saves.
import { createGameStore, parseGame, serializeGame, syncGame, timePlayed } from '@2048/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import frozenAsked from './fixtures/backend-v1-asked.json';
import frozen from './fixtures/backend-v1.json';
import agreed from './fixtures/storage-agreed-v1.json';
import { createSite, gameAfter, gameOf, lengthsOf, play, settle } from './tabs.js';

const rules = { rows: 6, cols: 6 };
const rest = () => vi.advanceTimersByTimeAsync(10_000);
const returnToPage = () => (window.dispatchEvent(new Event('focus')), rest());

beforeEach(() => {
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('document', new EventTarget());
});

const stops = [];
afterEach(() => stops.splice(0).forEach((stop) => stop()));

/** Each user has an account. It ignores a `sequence` below the one that it holds. */
function createServer() {
  const accounts = new Map();
  function signIn(store, user = 'ada', overrides = {}) {
    const stop = syncGame(store, {
      user,
      load: async () => accounts.get(user)?.text ?? null,
      async save(text, { sequence }) {
        if (!(sequence < accounts.get(user)?.sequence)) accounts.set(user, { text, sequence });
      },
      ...overrides,
    });
    stops.push(stop);
    return stop;
  }
  return { accounts, signIn, gameOf: (user = 'ada') => parseGame(accounts.get(user)?.text).game };
}

/** Opens the page on a device, plays, and closes it. */
async function visit(server, site, act = (_store) => {}, options = { rules }) {
  const store = site.open(options);
  const stop = server.signIn(store);
  await rest();
  act(store);
  await rest();
  stop();
  settle(store);
  return store;
}

it('needs a user', () => {
  const backend = { load: async () => null, save: async () => {} };
  expect(() => syncGame(createGameStore(), backend)).toThrow('needs a user');
});

describe('two users of one browser', () => {
  it.each(['on one page', 'after a reload'])('never get each other’s game %s', async (when) => {
    const [server, site] = [createServer(), createSite()];
    const bobs = gameAfter(5, 'bob');
    server.accounts.set('bob', { text: serializeGame(bobs) });
    let store = await visit(server, site, (each) => play(each, 40));
    const adas = gameOf(store);

    if (when === 'after a reload') store = site.open({ rules });
    const signOut = server.signIn(store, 'bob');
    expect(store.getState()).toMatchObject({ game: { length: 0 }, replaced: null, best: 0 });
    await rest();
    expect([gameOf(store), lengthsOf(store), server.gameOf('bob')]).toEqual([bobs, [], bobs]);

    signOut();
    server.signIn(store, 'ada', { load: () => new Promise(() => {}) });
    expect([gameOf(store), lengthsOf(store)]).toEqual([adas, []]);
    expect(store.getState().best).toBe(adas.state.score);
  });

  it('keep their own games in two tabs', async () => {
    const [server, site] = [createServer(), createSite()];
    const tabs = ['ada', 'bob'].map((user) => {
      const store = site.open({ rules });
      server.signIn(store, user);
      return store;
    });
    for (const moves of [12, 3, 4])
      for (const store of tabs) {
        play(store, moves);
        await rest();
      }
    expect([server.gameOf('ada'), server.gameOf('bob')]).toEqual(tabs.map(gameOf));
    expect([...tabs.map(lengthsOf), gameOf(tabs[0]).seed === gameOf(tabs[1]).seed]).toEqual([
      [],
      [],
      false,
    ]);
  });

  it('are safe from a last save that goes out under the next user’s session', async () => {
    const server = createServer();
    let session = 'ada';
    const store = createGameStore({ rules });
    const signOut = server.signIn(store, 'ada', {
      load: async () => server.accounts.get(session)?.text ?? null,
      save: async (text) => server.accounts.set(session, { text }),
    });
    play(store, 5);
    await vi.advanceTimersByTimeAsync(1);
    play(store, 5);
    session = 'bob';
    signOut();
    await rest();
    expect([server.gameOf('ada').length, server.accounts.has('bob')]).toEqual([5, false]);
  });

  it('begin with the guest’s game only if they are the first to sign in', async () => {
    const server = createServer();
    const store = createSite().open({ rules });
    const guests = play(store, 20);
    const signOut = server.signIn(store, 'ada');
    await rest();
    signOut();
    server.signIn(store, 'bob');
    await rest();
    expect([server.gameOf('ada'), server.gameOf('bob'), gameOf(store).length]).toEqual([
      guests,
      undefined,
      0,
    ]);
  });
});

describe('two devices', () => {
  it.each([0, 3])('go on with a new game of %i moves after a finished one', async (moves) => {
    const [server, laptop, phone] = [createServer(), createSite(), createSite()];
    const dead = gameOf(await visit(server, laptop, (store) => play(store, 1000), {}));
    const restart = (store) => (store.getState().restart(), play(store, moves));
    const fresh = gameOf(await visit(server, phone, restart, {}));
    const { game, earlierGames, conflict } = (
      await visit(server, laptop, undefined, {})
    ).getState();
    expect([game, server.gameOf(), earlierGames(), conflict]).toEqual([
      fresh,
      fresh,
      [dead],
      false,
    ]);
  });

  async function leaveTabOpen(server) {
    const open = createSite().open({ rules });
    server.signIn(open);
    play(open, 20);
    await rest();
    return {
      open,
      further: gameOf(await visit(server, createSite(), (store) => play(store, 100))),
    };
  }

  it('catch up when the player returns to a tab', async () => {
    const { open, further } = await leaveTabOpen(createServer());
    const heard = vi.fn();
    open.getState().listen(heard);
    await returnToPage();
    expect([gameOf(open), lengthsOf(open), heard.mock.lastCall[0].remote]).toEqual([
      further,
      [],
      true,
    ]);
  });

  it.each(['stays', 'closes at once'])(
    'keep both games after a move in a stale tab that %s',
    async (then) => {
      const server = createServer();
      const { open, further } = await leaveTabOpen(server);
      const stale = play(open, 1, 1);
      if (then === 'closes at once') window.dispatchEvent(new Event('pagehide'));
      await rest();
      const { game, earlierGames, conflict } = open.getState();
      expect([server.gameOf(), game, earlierGames(), conflict]).toEqual([
        further,
        further,
        [stale],
        true,
      ]);
    },
  );

  it('go on with the game that has had more play since they agreed', async () => {
    const [server, laptop, phone] = [createServer(), createSite(), createSite()];
    await visit(server, laptop, (store) => play(store, 100));
    await visit(server, phone, (store) => play(store, 10));
    const offline = laptop.open({ rules });
    offline.getState().restart();
    const fresh = play(offline, 30);
    settle(offline);
    const store = await visit(server, laptop);
    expect([server.gameOf(), lengthsOf(store), store.getState().conflict]).toEqual([
      fresh,
      [110],
      true,
    ]);
  });

  it('see no conflict in moves that were undone and played differently', async () => {
    const [server, laptop] = [createServer(), createSite()];
    await visit(server, laptop, (store) => play(store, 20));
    const replay = (store) => (store.getState().seek(5), play(store, 2, 1));
    const game = gameOf(await visit(server, createSite(), replay));
    const store = await visit(server, laptop);
    expect([gameOf(store), lengthsOf(store), store.getState().conflict]).toEqual([game, [], false]);
  });

  it.each([
    ['a record', async (server) => visit(server, createSite(), (store) => play(store, 20))],
    [
      'a bare save',
      async (server) =>
        server.accounts.set('ada', {
          text: serializeGame(gameAfter(20, 1, rules)),
          sequence: Date.now(),
        }),
    ],
  ])('save after %s from a clock that is ten minutes fast', async (_, saveFirst) => {
    const server = createServer();
    await saveFirst(server);
    vi.setSystemTime(Date.now() - 600_000);
    await visit(server, createSite(), (store) => play(store, 5));
    expect(server.gameOf().length).toBe(25);
  });

  it('that save at the same moment give one sequence, so that a backend can refuse the second', async () => {
    const server = createServer();
    await visit(server, createSite(), (store) => play(store, 20));
    const errors = [];
    const stores = [0, 1].map(() => createSite().open({ rules }));
    async function save(text, { sequence }) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      if (sequence <= server.accounts.get('ada').sequence) throw new Error('Stale');
      server.accounts.set('ada', { text, sequence });
    }
    for (const store of stores)
      server.signIn(store, 'ada', { save, onError: ({ cause }) => errors.push(cause.message) });
    await rest();
    const [further, other] = [play(stores[0], 9, 0), play(stores[1], 2, 1)];
    await rest();
    expect([errors, server.gameOf(), stores[1].getState().earlierGames()]).toEqual([
      ['Stale'],
      further,
      [other],
    ]);
  });

  it('that each had one game before games had ids keep it once', async () => {
    const [server, ...sites] = [createServer(), createSite(), createSite()];
    const save = serializeGame(gameAfter(20, 1, rules));
    server.accounts.set('ada', { text: save });
    sites[0].entries.set('game', save);
    sites[1].entries.set('game', serializeGame(gameAfter(15, 1, rules)));
    for (const site of sites) await visit(server, site);
    await visit(server, sites[1], (store) => play(store, 5));
    const store = await visit(server, sites[0]);
    expect([server.gameOf().length, gameOf(store).length, lengthsOf(store)]).toEqual([25, 25, []]);
  });
});

it('opens version 1 of the backend’s text, with its id and clock', async () => {
  const server = createServer();
  server.accounts.set('ada', { text: JSON.stringify(frozen) });
  const store = await visit(server, createSite());
  expect([store.getState().record.id, gameOf(store).length, timePlayed(store)]).toEqual([
    frozen.record.id,
    20,
    4200,
  ]);
});

// The sample is a device that agreed with its backend on a game of 40 moves.
it.each([
  [0, 5, false],
  [2, 5, true],
  [8, 48, true],
])('opens version 1 of the agreement, and counts %i moves since', async (moves, goesOn, told) => {
  const [server, site] = [createServer(), createSite()];
  for (const [key, text] of Object.entries(agreed)) site.entries.set(key, text);
  server.accounts.set('ada', { text: serializeGame(gameAfter(5, 'elsewhere', rules)) });
  const store = site.open({ rules });
  play(store, moves);
  server.signIn(store);
  await rest();
  expect([gameOf(store).length, store.getState().conflict]).toEqual([goesOn, told]);
});

describe.each([
  ['seed', { rules, seed: 'monday' }, { rules, seed: 'tuesday' }],
  ['rules', { rules }, { rules: { rows: 5, cols: 5 } }],
])('when the host has changed its %s', (_, before, now) => {
  it('another device deals by the new ones, and keeps the old game', async () => {
    const server = createServer();
    const old = gameOf(await visit(server, createSite(), (each) => play(each, 20), before));
    const store = await visit(server, createSite(), undefined, now);
    expect(gameOf(store)).toMatchObject({ length: 0, state: { rules: now.rules } });
    expect([store.getState().replaced, server.gameOf()]).toEqual([old, old]);
  });

  it('the new game reaches the backend and the next device, though it is shorter', async () => {
    const server = createServer();
    await visit(server, createSite(), (each) => play(each, 20), before);
    const played = gameOf(await visit(server, createSite(), (each) => play(each, 3), now));
    expect(played.length).toBe(3);
    expect(gameOf(await visit(server, createSite(), undefined, now))).toEqual(played);
  });
});

it.each([
  ['monday', 20, []],
  ['tuesday', 0, [20]],
])('opens a backend’s text that names Monday’s seed, on %s', async (seed, length, earlier) => {
  const server = createServer();
  server.accounts.set('ada', { text: JSON.stringify(frozenAsked) });
  const store = await visit(server, createSite(), undefined, { rules, seed });
  expect([gameOf(store).length, lengthsOf(store)]).toEqual([length, earlier]);
});
