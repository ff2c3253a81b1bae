import { createGame, createGameStore, presets, reduce } from '@2048/react';
import { describe, expect, it } from 'vitest';

const given = createGame({
  seed: 1,
  score: 9000,
  board: [
    [4, 4, 0],
    [0, 0, 0],
  ],
});

function played(options = {}) {
  const store = createGameStore({ seed: 1, ...options });
  const { move } = store.getState();
  for (let round = 0; round < 5; round++)
    for (const direction of ['left', 'down', 'right']) move(direction);
  return { ...store.getState(), now: store.getState };
}

it('deals the game of its seed and rules, or a random one', () => {
  const options = { seed: 'one', rules: { rows: 3, ...presets.tally } };
  expect(createGameStore(options).getState().game).toEqual(createGame(options));
  expect(createGameStore().getState().game.seed).not.toBe(createGameStore().getState().game.seed);
});

it('tells nobody of a blocked move', () => {
  const store = createGameStore({ game: given });
  const before = store.getState();
  expect(before.move('up')).toBe(false);
  expect(store.getState()).toBe(before);
  expect(before.move('left')).toBe(true);
});

it('undoes, redoes and seeks, unless undo is off', () => {
  const { game, undo, redo, seek, now } = played();
  const positions = [undo, () => seek(3), redo].map((action) => (action(), now().game.position));
  expect(positions).toEqual([game.length - 1, 3, 4]);

  const strict = played({ undo: false });
  strict.undo();
  strict.seek(0);
  expect(strict.now().game).toBe(strict.game);
});

it.each([[{ undo: 2 }], [{ rules: { maxUndos: 2 } }]])(
  'redoes after the last undo of %j',
  (options) => {
    const { game, undo, redo, now } = played(options);
    const positions = [undo, undo, undo, redo, redo, undo].map(
      (action) => (action(), game.length - now().game.position),
    );
    expect([positions, now().undosLeft]).toEqual([[1, 2, 2, 1, 0, 0], 0]);
  },
);

describe('restart', () => {
  it('takes a new seed, and keeps the rules that were last asked for', () => {
    const { restart, now } = played({ rules: presets.tally });
    restart({ rules: { cols: 6 } });
    restart();
    expect(now().game.seed).not.toBe(1);
    expect(now().game.state.rules).toMatchObject({ rows: 4, cols: 6, scoring: 'total' });
  });

  it('does not take on the size of a loaded board', () => {
    const { load, restart, now } = played();
    load(given);
    restart({ seed: 5 });
    expect(now().game).toEqual(createGame({ seed: 5 }));
  });

  it('with bad rules throws, and changes nothing', () => {
    const { game, restart, now } = played();
    expect(() => restart({ rules: { rows: 1 } })).toThrow('rows must be');
    expect(now().game).toBe(game);
  });
});

it.each([null, 'text', { ok: true, game: given }, given.state])(
  'load refuses what is not a game: %#',
  (wrong) => {
    const { game, load, now } = played();
    expect(() => load(wrong)).toThrow('load takes a game');
    expect(now().game).toBe(game);
  },
);

describe('a replaced game', () => {
  it('outlasts a second click on New game', () => {
    const { game, restart, bringBack, now } = played();
    restart();
    restart();
    bringBack();
    expect(now()).toMatchObject({ game, replaced: null });
  });

  it('changes places with the game that replaced it', () => {
    const { game, load, bringBack, now } = played();
    load(given);
    bringBack();
    expect(now()).toMatchObject({ game, replaced: given });
  });
});

describe('the best score', () => {
  it('never falls, and is kept for each size and rule set', () => {
    const { game, best, seek, restart, now } = played();
    expect(best).toBe(game.state.score);
    expect(best).toBeGreaterThan(8);
    seek(0);
    expect(now().best).toBe(best);
    restart({ rules: { rows: 5 } });
    expect(now().best).toBe(0);
    restart({ rules: { rows: 4, ...presets.tally } });
    expect(now().best).toBe(now().game.state.score);
    restart({ rules: presets.classic });
    expect(now().best).toBe(best);
  });

  it.each([
    ['begun from a given board', given],
    ['assisted', reduce(createGame({ seed: 1 }), { type: 'assist' })],
  ])('is not set by a game that was %s', (_, game) => {
    const after = played({ game });
    expect(after.game.state.score).toBeGreaterThan(0);
    expect(after.best).toBe(0);
  });
});
