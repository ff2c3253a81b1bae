import { BoardView, createGame } from '@2048/react';
import { describe, expect, it, onTestFinished } from 'vitest';
import { render } from 'vitest-browser-react';
import { addHostStyles, emulateMedia, gameOn, mount, OPEN, part, tiles } from './page.js';

// 2 to 2^20, which is past the last value with a colour of its own.
const board = Array.from({ length: 4 }, (_, row) =>
  Array.from({ length: 5 }, (_, col) => 2 ** (1 + row * 5 + col)),
);
const { state } = createGame({ seed: 1, board });

const fill = (element: Element) => getComputedStyle(element).backgroundColor;
const ink = (element: Element) => getComputedStyle(element).color;
const dot = (weights, values) =>
  weights.reduce((sum, weight, index) => sum + weight * values[index], 0);

const linear = (colour: string) =>
  colour
    .match(/[\d.]+/g)
    .slice(0, 3)
    .map((channel) => channel / 255)
    .map((share) => (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4));

function contrast(one: string, other: string) {
  const levels = [one, other].map((colour) => dot([0.2126, 0.7152, 0.0722], linear(colour)) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

// Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
const EYES = {
  typical: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};

function labAsSeen(colour: string, eye: number[][]) {
  const seen = eye.map((row) => Math.min(1, Math.max(0, dot(row, linear(colour)))));
  const toWhiteShares = [
    [0.4339, 0.3762, 0.1899],
    [0.2126, 0.7152, 0.0722],
    [0.0178, 0.1095, 0.8727],
  ];
  const [x, y, z] = toWhiteShares.map((row) => Math.cbrt(dot(row, seen)));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

it.each(['light', 'dark', 'classic', 'mint', 'console'])(
  'every label reaches 4.5:1 in %s',
  async (theme) => {
    await mount(
      { game: createGame({ seed: 1, board: board.map((row) => [...row, 0]) }) },
      { theme },
    );
    const labelled = [...tiles(), part('score'), part('best'), document.querySelector('button')];
    expect(
      labelled
        .filter((element) => contrast(ink(element), fill(element)) < 4.5)
        .map((element) => element.textContent),
    ).toEqual([]);
  },
);

describe.each(['light', 'dark'])('in %s', (theme) => {
  it('a browser without light-dark() shows the same colours', async () => {
    await mount({ game: createGame({ seed: 1, board }) }, { theme });
    const colours = () =>
      [...part('root').querySelectorAll('*')].map((each) => [fill(each), ink(each)]);
    const expected = colours();

    const sheet = [...document.querySelectorAll('style')].find(({ textContent }) =>
      textContent.includes('light-dark('),
    );
    const text = sheet.textContent;
    onTestFinished(() => void (sheet.textContent = text));
    sheet.textContent = text.replaceAll('light-dark(', 'unknown(');
    expect(colours()).toEqual(expected);
  });

  it('every value up to 131072 has its own colour', async () => {
    await render(<BoardView state={state} theme={theme} />);
    expect(new Set(tiles().map(fill)).size).toBe(18);
  });

  async function distancesTo(eye) {
    await render(<BoardView state={state} theme={theme} />);
    const things = [
      part('board'),
      document.querySelector('[role=cell]'),
      ...tiles().slice(0, 18),
    ].map((element, index) => ({
      name: ['frame', 'cell'][index] ?? 2 ** (index - 1),
      lab: labAsSeen(fill(element), EYES[eye]),
    }));
    const pairs = things.flatMap((one, index) =>
      things
        .slice(Math.max(2, index + 1))
        .map((other) => [
          `${one.name} ${other.name}`,
          Math.hypot(...one.lab.map((axis, at) => axis - other.lab[at])),
        ]),
    );
    return new Map<string, number>(pairs);
  }

  it.each(Object.keys(EYES))('tiles differ from each other and the board, with %s', async (eye) => {
    const distances = await distancesTo(eye);
    const alike = [...distances].filter(([, distance]) => distance < 10).map(([pair]) => pair);
    // Past 2048, a colour-blind eye is promised only that a tile differs from the next.
    const isExcused = (pair) => {
      const [one, other] = pair.split(' ').map(Number);
      return eye !== 'typical' && other > 2048 && other > one * 2;
    };
    expect(alike.filter((pair) => !isExcused(pair))).toEqual([]);
  });

  it('each tile up to 2048 is weightier than the last, and none after is slighter than 1024', async () => {
    await render(<BoardView state={state} theme={theme} />);
    const sign = theme === 'light' ? -1 : 1;
    const weights = tiles().map((tile) => sign * labAsSeen(fill(tile), EYES.typical)[0]);
    const steps = weights.slice(1, 11).map((weight, index) => weight - weights[index]);
    expect(Math.min(...steps)).toBeGreaterThan(3);
    expect(Math.min(...weights.slice(11))).toBeGreaterThan(weights[9]);
  });
});

it('classic has the familiar run of colours, and lets a host change one', async () => {
  addHostStyles("[data-value='8'] { --g2048-tile: rgb(1, 2, 3) }");
  await mount({ game: gameOn('2 8 64 / 1024 4096 0') }, { theme: 'classic' });
  expect(tiles().map(fill)).toEqual([
    'rgb(238, 228, 218)',
    'rgb(1, 2, 3)',
    'rgb(246, 94, 59)',
    'rgb(237, 197, 63)',
    'rgb(60, 58, 50)',
  ]);
});

it("auto follows the host page's color-scheme, and not the system's", async () => {
  await emulateMedia({ colorScheme: 'dark' });
  const [auto, light, dark] = [
    (await mount()).board,
    (await mount({}, { theme: 'light' })).board,
    (await mount({}, { theme: 'dark' })).board,
  ];
  expect(fill(auto)).toBe(fill(light));
  addHostStyles('html { color-scheme: light dark }');
  expect(fill(auto)).toBe(fill(dark));
  expect(fill(light)).not.toBe(fill(dark));
});

it('mint is a checkerboard with no gaps', async () => {
  await mount({ game: gameOn('2 4 / 0 0') }, { theme: 'mint' });
  expect([...document.querySelectorAll('[role=cell]')].slice(2).map(fill)).toEqual([
    'rgb(240, 255, 255)',
    'rgb(151, 251, 152)',
  ]);
  expect(tiles().map(fill)).toEqual(['rgb(0, 255, 127)', 'rgb(255, 255, 255)']);
  expect(fill(part('score'))).toBe('rgb(245, 245, 245)');
  expect(tiles()[0].clientWidth).toBe(part('board').clientWidth / 2);
});

it("takes the host's variables from an ancestor, or from a class over any theme", async () => {
  addHostStyles('body { --g2048-board: rgb(1, 2, 3) } .own { --g2048-tile: rgb(4, 5, 6) }');
  const plain = await mount();
  const themed = await mount({ game: OPEN }, { theme: 'console', className: 'own' });
  expect([fill(plain.board), fill(tiles(themed.board)[0])]).toEqual([
    'rgb(1, 2, 3)',
    'rgb(4, 5, 6)',
  ]);
});

it('tells tiles from cells in forced colours', async () => {
  await emulateMedia({ forcedColors: 'active' });
  await mount();
  const [tile] = tiles();
  expect(contrast(fill(tile), fill(document.querySelector('[role=cell]')))).toBeGreaterThan(7);
  expect(contrast(fill(tile), ink(tile))).toBeGreaterThan(7);
  expect(getComputedStyle(document.querySelector('button')).borderTopWidth).toBe('1px');
});
