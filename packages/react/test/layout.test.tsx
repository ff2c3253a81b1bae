import { BoardView, createGame, DirectionButtons, Game2048, LoadButton } from '@2048/react';
import { describe, expect, it } from 'vitest';
import { render } from 'vitest-browser-react';
import { page } from 'vitest/browser';
import {
  addHostStyles,
  expectSettled,
  gameOn,
  mount,
  NEARLY_WON,
  OPEN,
  part,
  press,
  tiles,
} from './page.js';

const box = (element: Element) => element.getBoundingClientRect();

function expectInside(inner: DOMRect, outer: DOMRect) {
  const margins = [
    inner.left - outer.left,
    outer.right - inner.right,
    inner.top - outer.top,
    outer.bottom - inner.bottom,
  ];
  expect(Math.min(...margins)).toBeGreaterThan(-0.5);
}

describe.each([
  ['game', <Game2048 key="game" game={OPEN} />],
  ['bare board', <BoardView key="board" state={OPEN.state} />],
])('a %s fills its room, with square cells', (_, game) => {
  it.each([
    ['a centred flex box', { display: 'flex', justifyContent: 'center' }, 480],
    ['a centred grid', { display: 'grid', placeItems: 'center' }, 480],
    [
      'a centred flex box on a phone',
      { display: 'flex', justifyContent: 'center', width: 320 },
      320,
    ],
    ['a 240 px column', { width: 240 }, 240],
  ])('in a child of %s', async (_, style, width) => {
    const { container } = await render(
      <div style={style}>
        <div>{game}</div>
      </div>,
    );
    expect(box(part('board')).width).toBeCloseTo(width, 0);
    expect(box(part('board')).height).toBeCloseTo(width, 0);
    expect(box(tiles()[0]).width).toBeCloseTo(box(tiles()[0]).height, 1);
    expectInside(box(part('root')), box(container.firstElementChild));
  });
});

it('is drawn right in a panel that was hidden', async () => {
  const { store, board } = await mount({ game: OPEN }, { hidden: true });
  expect(box(board).width).toBe(0);
  press(board, 'ArrowLeft');
  part('root').hidden = false;
  await expectSettled(board, store);
  expect(box(board).height).toBeCloseTo(480, 0);
});

it.each([
  [2, 2],
  [3, 7],
  [10, 2],
  [2, 10],
  [10, 10],
])('places every tile of a %i×%i board', async (rows, cols) => {
  const board = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => 2 ** (1 + row + 2 * col)),
  );
  const mounted = await mount({ game: createGame({ seed: 1, board }) });
  await expectSettled(mounted.board, mounted.store);
  expect(box(mounted.board).height).toBeLessThan(1.26 * box(part('root')).width);
});

it('keeps left on the left under dir="rtl"', async () => {
  const { store, board } = await mount({ game: gameOn('0 0 0 64 / 0 0 0 0') }, { dir: 'rtl' });
  press(board, 'ArrowLeft');
  await expectSettled(board, store);
  expect(box(tiles()[0]).left - box(board).left).toBeLessThan(20);
  for (const tile of tiles()) expectInside(box(tile), box(board));
});

it.each([
  [{}, 'rtl', '-1 1'],
  [{ dir: 'ltr' }, 'ltr', 'none'],
])('with Arabic labels and %o it reads %s, but for the board', async (props, direction, scale) => {
  const { board } = await mount({}, { labels: { locale: 'ar-EG' }, ...props });
  expect(getComputedStyle(part('root')).direction).toBe(direction);
  expect(getComputedStyle(part('root').querySelector('.g2048-icon')).scale).toBe(scale);
  expect(getComputedStyle(board.querySelector('[role=table]')).direction).toBe('ltr');
});

describe.each(['100%', '200%'])('at 280 px and %s text size', (fontSize) => {
  const prepare = () => addHostStyles(`html { font-size: ${fontSize} } body { width: 280px }`);

  it.each([
    [4, 'auto'],
    [10, 'auto'],
    [4, 'console'],
    [10, 'mint'],
  ])('every value fits its tile on a side of %i, in %s', async (side, theme) => {
    prepare();
    const powers = [3, 6, 9, 13, 16, 17, 19, 23, 24, 40, 100];
    const board = Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, col) => 2 ** powers[(row * side + col) % powers.length]),
    );
    await render(<BoardView theme={theme} state={createGame({ seed: 1, board }).state} />);
    for (const tile of tiles()) {
      const text = document.createRange();
      text.selectNodeContents(tile);
      expect(text.getBoundingClientRect().width).toBeLessThanOrEqual(tile.clientWidth);
      expectInside(text.getBoundingClientRect(), box(tile));
    }
  });

  it('the scores and the overlay fit too', async () => {
    prepare();
    const { board } = await mount({
      game: { ...NEARLY_WON, state: { ...NEARLY_WON.state, score: 1_234_567 } },
    });
    press(board, 'ArrowLeft');
    await expect.element(page.getByText('Keep playing')).toBeVisible();
    for (const element of part('root').querySelectorAll('button, [data-part]')) {
      expect(box(element).right).toBeLessThanOrEqual(box(part('root')).right + 0.5);
    }
    for (const element of part('overlay').querySelectorAll('*'))
      expectInside(box(element), box(board));
  });
});

it.each([
  [2, 10],
  [10, 2],
  [3, 7],
])('fits the overlay on a %i×%i board on a phone', async (rows, cols) => {
  addHostStyles('body { width: 336px }');
  const values = Array.from({ length: rows }, (_, row) => Array(cols).fill(row ? 0 : 1024));
  const { board } = await mount({ game: createGame({ seed: 1, board: values }) });
  press(board, 'ArrowLeft');
  await expect.element(page.getByText('Keep playing')).toBeVisible();
  for (const element of part('overlay').querySelectorAll('*'))
    expectInside(box(element), box(board));
});

it("looks the same under a host's resets and bare element rules", async () => {
  await mount(
    { game: OPEN },
    { children: [<LoadButton key="load" />, <DirectionButtons key="directions" />] },
  );
  const look = () =>
    [...part('root').querySelectorAll('button, svg, input, [data-part]')].map((element) => {
      const { color, backgroundColor, fontSize, borderRadius, textTransform } =
        getComputedStyle(element);
      return {
        color,
        backgroundColor,
        fontSize,
        borderRadius,
        textTransform,
        size: [box(element).width, box(element).height],
      };
    });
  const before = look();
  addHostStyles(`
    *, ::before, ::after { box-sizing: border-box; margin: 0; padding: 0; border: 0 solid }
    body { line-height: 3; letter-spacing: 4px; text-transform: uppercase; text-align: right; color: red }
    button { width: 100%; margin: 9px; padding: 2em; border: 5px solid; background: red; font: 40px serif }
    input, svg { display: block }`);
  expect(look()).toEqual(before);
});

it('has touch targets of 44 px', async () => {
  addHostStyles('html { font-size: 10px }');
  await mount({ game: OPEN }, { children: <DirectionButtons /> });
  const sides = [...document.querySelectorAll('button')].flatMap((button) => [
    box(button).width,
    box(button).height,
  ]);
  expect(sides).toHaveLength(14);
  expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
});

it.each([280, 360, 480])('a score of 31 digits stays in its box at %i px', async (width) => {
  await mount(
    { game: gameOn(`${2 ** 100} ${2 ** 100} / 0 0`) },
    { style: { width }, animationDuration: 0 },
  );
  press(part('board'), 'ArrowLeft');
  await expect.poll(() => part('score').textContent.replace(/\D/g, '').length).toBe(31);
  const range = new Range();
  range.selectNodeContents(part('score'));
  const [text, stat, root] = [range, part('score'), part('root')].map(box);
  expect([text.left >= stat.left, text.right <= stat.right, stat.right <= root.right]).toEqual([
    true,
    true,
    true,
  ]);
});

it.each([
  [10, 16],
  [16, 16],
  [20, 20],
])('under html { font-size: %ipx } its text and width are those of %i px', async (root, size) => {
  addHostStyles(`html { font-size: ${root}px }`);
  await mount();
  const caption = getComputedStyle(part('score').firstElementChild);
  expect(parseFloat(caption.fontSize)).toBeCloseTo(size * 0.7);
  expect(part('root').offsetWidth).toBe(size * 30);
});

it('highlight rings the cells that it names, empty ones too', async () => {
  const { state } = gameOn('2 0 4 / 0 8 0');
  await render(<BoardView state={state} highlight={[2, 3, 3, 99]} dir="rtl" />);
  const centreOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [expect.closeTo(x + width / 2, 0), expect.closeTo(y + height / 2, 0)];
  };
  const rings = [...document.querySelectorAll('[data-part=highlight]')].map((ring) => {
    const { x, y, width, height } = ring.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
  expect(rings).toEqual([...document.querySelectorAll('[role=cell]')].slice(2, 4).map(centreOf));
});
