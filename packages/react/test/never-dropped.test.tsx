import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { cdp } from 'vitest/browser';
import {
  addHostStyles,
  ARROWS,
  expectSettled,
  gameOf,
  mount,
  nextMove,
  press,
  running,
  sleep,
  tiles,
} from './page.js';

const ROOMY = { seed: 1, rules: { rows: 5, cols: 5 } };

/** 200 at full speed, or as many as fit in the time that 200 take at one a frame. */
const pressesAt = (gap: number, rate: number) => Math.min(200 / rate, Math.floor(3200 / gap));

// Slowed down, the page cannot keep up with the short gaps, which then all come to the same.
it.each([
  [[0, 16, 33, 100], 1],
  [[0, 100], 4],
])(
  'presses %j ms apart are as many moves, at %i× slowdown',
  async (gaps, rate) => {
    await cdp().send('Emulation.setCPUThrottlingRate', { rate });
    onTestFinished(() => cdp().send('Emulation.setCPUThrottlingRate', { rate: 1 }));
    const games = [];
    for (const gap of gaps)
      games.push({
        gap,
        presses: pressesAt(gap, rate),
        ...(await mount(ROOMY, { style: { width: 240, float: 'left' } })),
      });

    // Side by side, to take the time of the slowest alone.
    const start = performance.now();
    await Promise.all(
      games.map(async ({ gap, presses, store, board }) => {
        for (let count = 1; count <= presses; count++) {
          press(board, ARROWS[nextMove(store)]);
          await sleep(start + count * gap - performance.now());
        }
      }),
    );

    for (const { presses, store, board } of games) {
      expect(gameOf(store).length).toBe(presses);
      await expectSettled(board, store);
    }
    await expect.poll(() => document.getAnimations()).toEqual([]);
  },
  180_000,
);

describe('the game plays on', () => {
  it.each([
    [
      "under a host's rule against animation",
      '* { animation: none !important; transition: none !important; transform: none !important }',
    ],
    ['in a hidden panel', '[data-part=root] { display: none !important }'],
  ])('%s', async (_, css) => {
    const { store, board } = await mount(ROOMY);
    addHostStyles(`@layer host { body:not(.shown) { ${css} } }`);
    for (let count = 0; count < 30; count++) {
      press(board, ARROWS[nextMove(store)]);
      await sleep(5);
    }
    expect(gameOf(store).length).toBe(30);
    await expect.poll(() => board.querySelector('[data-state=merging]')).toBeNull();
    document.body.classList.add('shown');
    onTestFinished(() => document.body.classList.remove('shown'));
    await expectSettled(board, store);
  });

  it('where no frame is drawn and no animation ends, as in a background tab', async () => {
    const { store, board } = await mount(ROOMY);
    const frames = vi.spyOn(window, 'requestAnimationFrame').mockReturnValue(0);
    onTestFinished(() => frames.mockRestore());
    for (let count = 0; count < 30; count++) {
      press(board, ARROWS[nextMove(store)]);
      await sleep(0);
      for (const animation of running()) animation.pause();
    }
    const { cells } = gameOf(store).state;
    const places = () =>
      tiles().map(({ dataset }) => `${dataset.row * 5 + Number(dataset.col)}:${dataset.value}`);
    const expected = cells.flatMap((tile, cell) => (tile ? [`${cell}:${tile.value}`] : []));
    await expect.poll(() => new Set(places())).toEqual(new Set(expected));
  });
});
