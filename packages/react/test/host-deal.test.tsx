import { createGameStore, Game2048 } from '@2048/react';
import { StrictMode } from 'react';
import { expect, it, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import { gameOf, play } from './page.js';
import { hidePage, KEY, notice } from './storage.js';

/** A game whose deals wait until the test answers them. */
async function mountDealt(options = {}) {
  const deals = [];
  const newGame = () => new Promise((resolve, reject) => deals.push({ resolve, reject }));
  const store = createGameStore({ newGame, ...options });
  const onRestore = vi.fn();
  await render(
    <StrictMode>
      <Game2048 store={store} onRestore={onRestore} />
    </StrictMode>,
  );
  return { store, deals, onRestore };
}

const pressNewGame = () => page.getByText('New game', { exact: true }).click();
const tiles = () => document.querySelectorAll('[data-part=tile]').length;

it('deals the first game too, once, and has no board to play until then', async () => {
  const { store, deals } = await mountDealt();
  await expect.poll(notice).toBe('Getting a new game…');
  expect([deals.length, tiles(), ['up', 'left', 'down'].some(store.getState().move)]).toEqual([
    1,
    0,
    false,
  ]);
  deals[0].resolve({ seed: 'issued', rules: { rows: 5 } });
  await expect.poll(tiles).toBe(2);
  expect([gameOf(store).seed, gameOf(store).state.rules.rows, notice()]).toEqual(['issued', 5, '']);
});

it('plays on while a deal is awaited, and keeps that game for Bring back', async () => {
  const { store, deals } = await mountDealt({ seed: 1 });
  await pressNewGame();
  await pressNewGame();
  play(store, 3);
  expect(deals).toHaveLength(1);
  deals[0].resolve({ seed: 'issued' });
  await expect.poll(() => gameOf(store).seed).toBe('issued');
  expect(store.getState().replaced.length).toBe(3);
});

it.each([
  ['rejects', (deal) => deal.reject(new Error('Offline'))],
  ['has no seed', (deal) => deal.resolve({})],
  ['has bad rules', (deal) => deal.resolve({ seed: 2, rules: { rows: 1 } })],
])('keeps the game and says so when a deal %s, and asks again', async (_, answer) => {
  const { store, deals } = await mountDealt({ seed: 1 });
  play(store, 3);
  await pressNewGame();
  answer(deals[0]);
  await expect.poll(notice).toContain('could not be started');
  expect(gameOf(store).length).toBe(3);
  await pressNewGame();
  deals[1].resolve({ seed: 'issued' });
  await expect.poll(() => [gameOf(store).seed, notice()]).toEqual(['issued', '']);
});

it('asks for no deal where a game is stored, and tells the host that it has ended', async () => {
  const before = createGameStore({ storageKey: KEY });
  play(before, 3);
  before.getState().end();
  hidePage();
  const { deals, onRestore } = await mountDealt({ storageKey: KEY });
  expect([deals, onRestore.mock.calls]).toEqual([[], [[gameOf(before)]]]);
});
