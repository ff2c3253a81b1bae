import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, reduce, toBoard, type Direction, type Game } from '@2048/core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchWebKit, type WebKit } from '../scripts/webkit.js';
import { planMoves } from './checks/play.js';
import { built, serve, serveFiles } from './setup/servers.js';

const KEYS = { left: '\uE012', up: '\uE013', right: '\uE014', down: '\uE015' };
const ELEMENT = 'node_modules/@2048/element/dist';
/** Browsers place boxes in sixty-fourths of a pixel, and a row of ten adds those up. */
const MAX_DRIFT_PX = 0.5;

const url = serve('tarballs with npm', 'production');
const elementUrl = serveFiles('tarballs with npm', ELEMENT);

let webkit: WebKit;
beforeAll(async () => {
  webkit = await launchWebKit();
}, 120_000);
afterAll(() => webkit.close());

interface Sight {
  /** By the cell that each tile is drawn over. */
  board: number[][];
  /** How far from the middle of its cell the worst tile is. */
  driftPx: number;
  status: string | undefined;
  faults: string[];
}

/** Runs in the page. Its first call gives the board focus, and begins to note faults. */
function look(): Sight | null {
  const scope = document.querySelector('game-2048')?.shadowRoot ?? document;
  const root = scope.querySelector<HTMLElement>('[data-part="root"]');
  if (!root) return null;

  const notes = document.body.dataset;
  if (notes.faults === undefined) {
    notes.faults = '';
    const note = (fault: string): void => void (notes.faults += `${fault}\n`);
    addEventListener('error', ({ message }) => note(message));
    addEventListener('securitypolicyviolation', (event) => note(event.effectiveDirective));
    const styles = new MutationObserver(() => note('An inline style was written'));
    styles.observe(root, { subtree: true, attributeFilter: ['style'] });
    root.querySelector<HTMLElement>('[data-part="board"]')?.focus();
  }

  const middleOf = (element: Element): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const tiles = [...root.querySelectorAll('[data-part="tile"]')];
  let driftPx = 0;
  const board = [...root.querySelectorAll('[role="row"]')].map((row) =>
    [...row.querySelectorAll('[role="cell"]')].map((cell) => {
      const [x, y] = middleOf(cell);
      let sum = 0;
      for (const tile of tiles) {
        const [tileX, tileY] = middleOf(tile);
        const distance = Math.max(Math.abs(tileX - x), Math.abs(tileY - y));
        if (distance > cell.getBoundingClientRect().width / 2) continue;
        sum += Number(tile.textContent);
        driftPx = Math.max(driftPx, distance);
      }
      return sum;
    }),
  );
  const faults = notes.faults.split('\n').filter(Boolean);
  return { board, driftPx, status: root.dataset.status, faults };
}

/** Expects the game at rest, each tile on its cell, with no fault so far. */
async function expectToSee({ state, status }: Game): Promise<void> {
  const onCell = (px: number): boolean => px <= MAX_DRIFT_PX;
  await expect
    .poll(() => webkit.evaluate(look), { timeout: 30_000, interval: 100 })
    .toEqual({ board: toBoard(state), driftPx: expect.toSatisfy(onCell), status, faults: [] });
}

/** Presses the keys for some moves, and gives the game that they should lead to. */
async function play(from: Game, moves: readonly Direction[]): Promise<Game> {
  await webkit.press(moves.map((move) => KEYS[move]));
  return moves.reduce((game, direction) => reduce(game, { type: 'move', direction }), from);
}

const guest = createGame({ seed: 'guest' });

test('WebKit plays a game to its end, and keeps it', async () => {
  await webkit.goto(url('/'));
  await expectToSee(guest);
  const end = await play(guest, planMoves(guest).moves);
  await expectToSee(end);
  await webkit.goto(url('/'));
  await expectToSee(end);
}, 180_000);

test.for([4, 10])('tiles sit on the cells of a board of side %i, at any width', async (side) => {
  const start = createGame({ seed: 'guest', rules: { rows: side, cols: side } });
  await webkit.goto(url(`/sizes.html?side=${side}`));
  await expectToSee(start);
  // The drift grows toward the far corner.
  const end = await play(start, ['down', 'right', 'down', 'right']);
  for (const width of ['479px', '345px', '333.5px']) {
    await webkit.evaluate(
      (width) => document.body.style.setProperty('--g2048-width', width),
      width,
    );
    await expectToSee(end);
  }
});

test('quick blocked moves write no inline style', async () => {
  await webkit.goto(url('/sizes.html?side=4'));
  await expectToSee(guest);
  const moves = Array.from({ length: 30 }, () => 'left' as const);
  const end = await play(guest, moves);
  expect(moves.length - end.length).toBeGreaterThan(2);
  await expectToSee(end);
});

test('WebKit plays <game-2048>', async () => {
  const page = '<script type="module" src="game-2048.js"></script><game-2048 seed="guest">';
  writeFileSync(join(built('tarballs with npm'), ELEMENT, 'host.html'), `<!doctype html>${page}`);
  await webkit.goto(elementUrl('/host.html'));
  await expectToSee(guest);
  await expectToSee(await play(guest, planMoves(guest, 8).moves));
});

/** Runs in the page. How much of its tile a number takes up, and the page's width. */
function measureDigits(): { share: number; pageWidth: number } {
  const tile = document.querySelector('[data-part="tile"]') ?? document.body;
  const digits = document.createRange();
  digits.selectNodeContents(tile);
  return { share: digits.getBoundingClientRect().width / tile.clientWidth, pageWidth: innerWidth };
}

// Last, since the zoom outlasts the page.
test('digits keep their share of a tile when the page is zoomed', async () => {
  await webkit.goto(url('/sizes.html?side=4'));
  await expectToSee(guest);
  const before = await webkit.evaluate(measureDigits);
  webkit.shortcuts('ctrl+plus', 'ctrl+plus');
  const zoomed = async (): Promise<number> =>
    before.pageWidth / (await webkit.evaluate(measureDigits)).pageWidth;
  await expect.poll(zoomed).toBeCloseTo(1.44, 1);
  const { share } = await webkit.evaluate(measureDigits);
  expect(Math.abs(share / before.share - 1)).toBeLessThan(0.1);
});
