import { createGameStore, Game2048, serializeGame } from '@2048/react';
import { StrictMode } from 'react';
import { expect, it, onTestFinished, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { expectSettled, gameOf, gameOn, part, play } from './page.js';
import { BEST, gameAfter, hidePage, KEY, notice, savedGame, storeGame } from './storage.js';

async function mountStored() {
  const store = createGameStore({ seed: 1, storageKey: KEY });
  const told = [];
  await render(
    <StrictMode>
      <Game2048 store={store} onStorageError={(error) => told.push(error.code)} />
    </StrictMode>,
  );
  async function playAndHide(moves: number) {
    play(store, moves);
    hidePage();
    await expectSettled(part('board'), store);
  }
  return { store, told, playAndHide };
}

const everythingStored = () => Object.fromEntries(Object.entries(localStorage));

function deny() {
  throw new DOMException('Denied', 'SecurityError');
}

it.each([
  ['touching localStorage', () => vi.spyOn(window, 'localStorage', 'get')],
  ['getItem', () => vi.spyOn(Storage.prototype, 'getItem')],
])('where %s throws, it plays in memory, says so, and overwrites nothing', async (_, spy) => {
  const stored = storeGame(30);
  const blocked = spy().mockImplementation(deny);
  onTestFinished(() => blocked.mockRestore());
  const { store, told, playAndHide } = await mountStored();
  await playAndHide(5);
  await playAndHide(5);
  expect([gameOf(store).length, told]).toEqual([10, ['blocked']]);
  expect(notice()).toContain('Storage is blocked');
  blocked.mockRestore();
  expect(savedGame()).toEqual(stored);
});

it('when storage is full, it plays on, says so once, and saves when there is room', async () => {
  const { store, told, playAndHide } = await mountStored();
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem(`filler ${size}`, 'x'.repeat(size));
    } catch {
      // Too much: half as much may fit.
    }
  }
  await playAndHide(5);
  await playAndHide(5);
  expect([savedGame(), told]).toEqual([undefined, ['full']]);
  expect(notice()).toContain('Storage is full');

  localStorage.clear();
  await playAndHide(1);
  expect([savedGame(), notice()]).toEqual([gameOf(store), '']);
});

it.each([
  serializeGame(gameAfter(9)).slice(0, -20),
  '{}',
  'null',
  serializeGame(gameOn('2 0 / 0 0')).replace('[2,', '[3,'),
])('an unreadable save is reported and kept, with the best score: %#', async (text) => {
  localStorage.setItem(KEY, text);
  localStorage.setItem(BEST, '7000');
  localStorage.setItem(`${KEY}:unreadable:1`, 'an earlier one');
  const { store, told, playAndHide } = await mountStored();
  expect(notice()).toContain('could not be read');
  await playAndHide(3);
  expect([savedGame(), told]).toEqual([gameOf(store), ['unreadable']]);
  expect(everythingStored()).toMatchObject({
    [BEST]: '7000',
    [`${KEY}:unreadable:1`]: 'an earlier one',
    [`${KEY}:unreadable:2`]: text,
  });
});

it.each(['many', 'Infinity', '-5', '{}'])('a best score of %s counts as none', async (text) => {
  localStorage.setItem(BEST, text);
  expect((await mountStored()).store.getState().best).toBe(0);
});

it.each(['before', 'after'])(
  "a newer version's save, written %s the game opened, is left as it is",
  async (when) => {
    const newer = '{"format":"2048-save","version":99,"more":true}';
    if (when === 'before') localStorage.setItem(KEY, newer);
    const { store, told, playAndHide } = await mountStored();
    play(store, 1);
    localStorage.setItem(KEY, newer);
    await playAndHide(4);
    store.getState().restart();
    await playAndHide(4);
    expect([everythingStored(), told]).toEqual([{ [KEY]: newer }, ['newer']]);
    expect(notice()).toContain('newer version');
  },
);
