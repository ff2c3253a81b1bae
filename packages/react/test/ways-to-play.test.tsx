import {
  Board,
  createGameStore,
  DirectionButtons,
  extraKeys,
  Game2048,
  GameRoot,
  Moves,
  NewGameButton,
  Overlay,
  TileFace,
} from '@2048/react';
import { describe, expect, it } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { gameOf, mount, NEARLY_OVER, NEARLY_WON, OPEN, part, play, press, tiles } from './page.js';
import { pointers, stroke } from './pointer.js';

const button = (name: string) => page.getByRole('button', { name, exact: true });
const boxOf = (element: Element) => element.getBoundingClientRect();

it('paused stops keys, swipes and every button, until it is lifted', async () => {
  const store = createGameStore({ game: OPEN });
  play(store, 2);
  store.getState().undo();
  const before = gameOf(store);
  const game = (paused: boolean) => (
    <Game2048 store={store} paused={paused} keys={extraKeys}>
      <DirectionButtons />
    </Game2048>
  );
  const screen = await render(game(true));
  expect([press(part('board'), 'ArrowUp'), press(part('board'), 'u')]).toEqual([false, false]);
  await pointers.mouse(stroke(150, 0));
  const buttons = [...document.querySelectorAll('button')];
  for (const each of buttons) each.click();
  expect(buttons.map(({ ariaDisabled }) => ariaDisabled)).toEqual(Array(7).fill('true'));
  expect(gameOf(store)).toBe(before);

  await screen.rerender(game(false));
  press(part('board'), 'u');
  expect(gameOf(store).position).toBe(0);
});

it('Moves counts up, or down to a limit, and Undo shows what is left', async () => {
  const { store } = await mount({ seed: 1 }, { children: <Moves /> });
  play(store, 3);
  await expect.poll(() => part('moves').textContent).toBe('Moves 3');
  await expect.element(button('Undo')).toBeVisible();

  store.getState().restart({ seed: 1, rules: { maxMoves: 20, maxUndos: 1 } });
  play(store, 3);
  await button('Undo, 1 left').click();
  await expect.element(button('Undo, 0 left')).toHaveAttribute('aria-disabled', 'true');
  expect([part('moves').textContent, button('Undo, 0 left').element().textContent.trim()]).toEqual([
    'Moves left 18',
    '0',
  ]);
});

describe('Overlay', () => {
  it.each([
    ['won', { game: NEARLY_WON }, ({ move }) => move('left')],
    ['stuck', { game: NEARLY_OVER }, ({ move }) => move('left')],
    [
      'move-limit',
      { seed: 1, rules: { maxMoves: 1 } },
      ({ move }) => move('left') || move('right'),
    ],
    ['ended', { game: OPEN }, ({ end }) => end()],
  ])(
    "shows only the host's content when the reason is %s, and keeps its focus handling",
    async (reason, options, stop) => {
      const store = createGameStore(options);
      await render(
        <GameRoot store={store}>
          <Board>
            <Overlay>
              {({ reason, game }) => (
                <p>
                  {reason} at {game.state.score}. <NewGameButton>Again</NewGameButton>
                </p>
              )}
            </Overlay>
          </Board>
        </GameRoot>,
      );
      part('board').focus();
      stop(store.getState());
      await expect.element(button('Again')).toHaveFocus();
      expect(part('overlay').textContent).toBe(`${reason} at ${gameOf(store).state.score}. Again`);
      await userEvent.keyboard('{Enter}');
      expect([gameOf(store).length, document.activeElement]).toEqual([0, part('board')]);
    },
  );

  it('takes focus itself when its content has no button', async () => {
    await render(
      <GameRoot game={NEARLY_OVER}>
        <Board>
          <Overlay>{() => 'Thank you'}</Overlay>
        </Board>
      </GameRoot>,
    );
    part('board').focus();
    await userEvent.keyboard('a');
    expect(document.activeElement).toBe(part('overlay'));
  });

  it('tries the same puzzle again, under newGame', async () => {
    const { store, board } = await mount({ game: NEARLY_OVER, newGame: 'same-board' });
    press(board, 'ArrowLeft');
    await button('Try again').click();
    expect(gameOf(store).state.cells).toEqual(NEARLY_OVER.state.cells);
  });
});

describe('pictures', () => {
  const SQUARE = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="500" height="500"><rect width="500" height="500"/></svg>`;
  const renderTile = () => <img src={SQUARE} alt="" style={{ pointerEvents: 'auto' }} />;

  it('an image fills its tile, and keeps the corners', async () => {
    await mount({ game: OPEN }, { renderTile });
    const image = tiles()[0].firstElementChild;
    await image.decode();
    const { x, y, width } = boxOf(image);
    expect(width).toBeCloseTo(tiles()[0].clientWidth, -0.5);
    expect(document.elementFromPoint(x + 10, y + 10)).toBe(image);
    expect(document.elementFromPoint(x + 1, y + 1)).not.toBe(image);
  });

  it("TileFace draws a tile outside any game, and inside one takes the game's faces and names", async () => {
    await render(<TileFace value={8} style={{ width: 80 }} />);
    const alone = page.getByRole('img', { name: '8' }).element().querySelector('[data-value]');
    await mount(
      { game: OPEN },
      { renderTile: () => '🌱', tileName: () => 'Sprout', children: <TileFace value={2} /> },
    );
    await expect.element(page.getByRole('img', { name: 'Sprout' })).toHaveTextContent('🌱');
    const onBoard = part('board').querySelector('[data-value="8"]');
    expect(getComputedStyle(alone).backgroundColor).toBe(getComputedStyle(onBoard).backgroundColor);
    expect([boxOf(alone).width, boxOf(alone).height]).toEqual([80, 80]);
    await expect(render(<TileFace value={3} />)).rejects.toThrow('value must be a power of two');
  });
});
