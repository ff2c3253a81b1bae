// Three tabs do anything in any order, and no game of ten moves is lost unless the docs say so.
import { isFinished } from '@2048/core';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { autoplay, createSite, gameAfter, lineOf, play, settle } from './tabs.js';

const RULES = [undefined, { rows: 5 }, { maxUndos: 3 }];

const isPrecious = (game) => !isFinished(game) && !game.assisted && game.length >= 10;
const ranksAsHigh = (game, other) =>
  isPrecious(game) === isPrecious(other) ? game.length >= other.length : isPrecious(game);

function createWorld() {
  const site = createSite();
  /** The game of each line that a player has reached, and has not since played on from. */
  const owed = new Map();
  const unsaved = new Set();
  let dealt = 0;
  const nextSeed = () => `seed-${dealt++}`;

  function openTab(rules) {
    const store = site.open({ game: gameAfter(0, nextSeed(), rules ?? {}), rules });
    store.getState().listen(({ before, cause, after }) => {
      if (cause === 'move') owed.delete(lineOf(before));
      if (after.length >= 10 && cause !== 'load') owed.set(lineOf(after), after);
    });
    return store;
  }

  const tabs = [0, 1, 2].map(() => ({ store: openTab(undefined), rules: undefined }));

  /** The lines that neither storage nor these stores hold. */
  function missing(stores = unsaved) {
    const inMemory = [...stores].map((store) => store.getState());
    const lists = [site.storedGames().slice(1), ...inMemory.map((state) => state.earlierGames())];
    const games = [...site.storedGames(), ...inMemory.map(({ game }) => game), ...lists.flat()];
    const held = games.map(lineOf);
    return [...owed]
      .filter(([line]) => !held.some((other) => other.startsWith(line)))
      .map(([line, game]) => ({
        line,
        // The latest game stays whatever its length, so nine that rank as high fill the list.
        byLimit: lists.some(
          (list) =>
            list.length >= 10 && list.filter((other) => ranksAsHigh(other, game)).length >= 9,
        ),
      }));
  }

  function save(store) {
    settle(store);
    if (!store.getState().storageError) unsaved.delete(store);
  }

  let inStorage = new Set();

  function check() {
    // A game that the limit pushes out of storage may linger in a tab that has not heard yet.
    const unstored = missing(new Set());
    for (const { line, byLimit } of unstored) if (byLimit && inStorage.has(line)) owed.delete(line);
    inStorage = new Set(owed.keys());
    for (const { line } of unstored) inStorage.delete(line);

    const gone = missing();
    expect(gone.filter(({ byLimit }) => !byLimit)).toEqual([]);
    for (const { line } of gone) owed.delete(line);
  }

  function reload(tab, rules) {
    save(tab.store);
    check();
    // What a tab could not save goes with it, and its player has been told so.
    if (unsaved.delete(tab.store)) for (const { line } of missing()) owed.delete(line);
    // Its timers go with it too.
    vi.clearAllTimers();
    Object.assign(tab, { store: openTab(rules), rules });
  }

  return { site, owed, unsaved, tabs, nextSeed, save, check, reload };
}

const count = fc.integer({ min: 1, max: 16 });

function command(name: string, argument, run, acts = true) {
  return fc.tuple(fc.nat(2), argument).map(([index, value]) => ({
    check: () => true,
    toString: () => `tab ${index}: ${name} ${JSON.stringify(value)}`,
    run(_, world) {
      const tab = world.tabs[index];
      if (acts) world.unsaved.add(tab.store);
      run({ ...tab.store.getState(), store: tab.store, tab, world }, value);
      world.check();
    },
  }));
}

const moves = command('move', fc.tuple(count, fc.nat(3)), ({ store }, [n, turn]) =>
  play(store, n, turn),
);
const restarts = command('restart', fc.constant(0), ({ restart, world }) =>
  restart({ seed: world.nextSeed() }),
);
const loads = command('load', count, ({ load, world }, n) => {
  const game = gameAfter(n + 9, world.nextSeed());
  load(game);
  world.owed.set(lineOf(game), game);
});

const commands = [
  moves,
  moves,
  moves,
  restarts,
  loads,
  loads,
  command('undo', count, ({ undo }, n) => Array.from({ length: n }, undo)),
  command('autoplay', count, ({ store }, n) => autoplay(store, n)),
  command('bring back', fc.constant(0), ({ bringBack }) => bringBack()),
  command('take up', fc.nat(9), ({ load, earlierGames }, index) => {
    if (earlierGames()[index]) load(earlierGames()[index]);
  }),
  command(
    'change rules',
    fc.constantFrom(...RULES),
    ({ configure, restart, tab, world }, rules) => {
      tab.rules = rules;
      configure({ rules });
      restart({ seed: world.nextSeed() });
    },
  ),
  command('save', fc.constant(0), ({ store, world }) => world.save(store), false),
  command('save', fc.constant(0), ({ store, world }) => world.save(store), false),
  command('hear the others', fc.constant(0), ({ refresh }) => refresh(), false),
  command('reload', fc.constant(0), ({ tab, world }) => world.reload(tab, tab.rules), false),
  command(
    'reload with rules',
    fc.constantFrom(...RULES),
    ({ tab, world }, rules) => world.reload(tab, rules),
    false,
  ),
  command(
    'leave room',
    fc.constantFrom(0, 100, 400, 900, Infinity, Infinity),
    ({ world }, room) => world.site.leaveRoom(room),
    false,
  ),
];

it('loses no game of ten moves, but by the limit of ten or with a notice', () => {
  let longestList = 0;
  fc.assert(
    fc.property(fc.commands(commands, { maxCommands: 60, size: 'max' }), (steps) => {
      const world = createWorld();
      fc.modelRun(() => ({ model: {}, real: world }), steps);
      world.site.leaveRoom(Infinity);
      for (const { store } of world.tabs) {
        world.save(store);
        world.check();
      }
      expect(world.unsaved.size).toBe(0);
      longestList = Math.max(longestList, world.tabs[0].store.getState().earlierGames().length);
    }),
    { seed: 2048, numRuns: 100 },
  );
  expect(longestList).toBe(10);
});
