import { createGame, createGameStore } from '@2048/react';
import { expect, it } from 'vitest';
import { play } from './tabs.js';

const nearlyWon = createGame({
  seed: 1,
  board: [
    [1024, 1024, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
});

function heardBy(store) {
  const changes = [];
  const stop = store.getState().listen((change) => changes.push(change));
  return { changes, stop, causes: () => changes.map(({ cause }) => cause) };
}

it.each(['listen', 'subscribe'])(
  'tells each change once and in order, when an earlier %s acts',
  (way) => {
    const store = createGameStore({ game: nearlyWon });
    const { listen, keepPlaying, move } = store.getState();
    const playOn = () => store.getState().game.status === 'won' && (keepPlaying(), move('down'));
    (way === 'listen' ? listen : store.subscribe)(playOn);
    const { changes, causes } = heardBy(store);
    move('left');
    expect(causes()).toEqual(['move', 'keepPlaying', 'move']);
    expect([...changes.map(({ before }) => before), store.getState().game]).toEqual([
      nearlyWon,
      ...changes.map(({ after }) => after),
    ]);
  },
);

it('tells nothing of an action with no effect, or once it is stopped', () => {
  const store = createGameStore({ game: nearlyWon });
  const { causes, stop } = heardBy(store);
  const { move, undo, restart, bringBack, configure } = store.getState();
  for (const action of [
    () => move('up'),
    undo,
    restart,
    bringBack,
    () => configure({ undo: false }),
  ])
    action();
  stop();
  move('left');
  expect(causes()).toEqual(['restart', 'load']);
});

it('tells the others when one listener throws, and then throws', () => {
  const store = createGameStore({ game: nearlyWon });
  const stop = store.getState().listen(() => {
    throw new Error('A bug of the host');
  });
  const { causes } = heardBy(store);
  expect(() => store.getState().move('down')).toThrow('A bug of the host');
  stop();
  store.getState().undo();
  expect(causes()).toEqual(['move', 'undo']);
});

it('swaps, removes and ends', () => {
  const store = createGameStore({
    game: createGame({
      seed: 1,
      rules: { powerUps: true },
      board: [
        [2, 4],
        [8, 16],
      ],
    }),
  });
  const { causes } = heardBy(store);
  const { swap, remove, end, move } = store.getState();
  expect([swap(0, 1), swap(0, 1), remove(3)]).toEqual([true, false, true]);
  end();
  expect([move('down'), causes()]).toEqual([false, ['swap', 'remove', 'end']]);
});

it('lets seek go back no further than the undos that are left', () => {
  const store = createGameStore({ seed: 1, rules: { maxUndos: 2 } });
  const { seek, undo } = store.getState();
  const position = () => store.getState().game.position;
  play(store, 10);
  expect([0, 8, 7].map((to) => (seek(to), position()))).toEqual([10, 8, 8]);
  undo();
  expect(position()).toBe(8);
  play(store, 3);
  seek(10);
  expect([position(), store.getState().game.canUndo]).toEqual([11, false]);
});
