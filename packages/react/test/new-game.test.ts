import { createGame, createGameStore, reduce, toBoard } from '@2048/react';
import { describe, expect, it, vi } from 'vitest';
import { gameAfter, gameOf, play, siteWith } from './tabs.js';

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

it('logs why a host’s deal has failed', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const error = new Error('Offline');
  const store = createGameStore({ seed: 1, newGame: () => Promise.reject(error) });
  store.getState().restart();
  await vi.advanceTimersByTimeAsync(0);
  expect([store.getState().dealing, logged.mock.calls]).toEqual(['failed', [[error]]]);
  logged.mockRestore();
});
