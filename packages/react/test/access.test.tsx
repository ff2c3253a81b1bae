import { DirectionButtons, Game2048 } from '@2048/react';
import axe from 'axe-core';
import { describe, expect, it } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import {
  gameOf,
  gameOn,
  mount,
  NEARLY_OVER,
  NEARLY_WON,
  OPEN,
  part,
  play,
  press,
  sleep,
} from './page.js';

const spoken = () => document.querySelector('[aria-live]').textContent;
const button = (name: string) => page.getByRole('button', { name, exact: true });

describe('a screen reader', () => {
  it('finds the board as a table, and no second copy of the tiles', async () => {
    await mount({ game: gameOn(`2 0 / 0 ${2 ** 70}`) }, { renderTile: () => 'picture' });
    const rows = page.getByRole('table').getByRole('row').elements();
    expect(
      rows.map((row) => [...row.querySelectorAll('[role=cell]')].map((cell) => cell.textContent)),
    ).toEqual([
      ['2', 'empty'],
      ['empty', '1180591620717411303424'],
    ]);
    expect(part('tile').closest('[aria-hidden=true]')).not.toBeNull();
  });

  it('hears the merges, the new tile and the score, and then an undo', async () => {
    const { store, board } = await mount({ game: gameOn('4 4 8 8 / 16 32 64 128', 1000) });
    press(board, 'ArrowLeft');
    const { tile, cell } = gameOf(store).state.lastMove.spawn;
    await expect
      .poll(spoken)
      .toBe(
        `Left. Merged into 8, 16. New ${tile.value} in row 1, column ${cell + 1}. Score 1,024.`,
      );
    store.getState().undo();
    await expect.poll(spoken).toBe('Move undone. Score 1,000.');
  });

  it.each([
    [NEARLY_WON, /You win!$/],
    [NEARLY_OVER, /Game over$/],
  ])('hears how the game ends', async (game, ending) => {
    const { board } = await mount({ game });
    press(board, 'ArrowLeft');
    await expect.poll(spoken).toMatch(ending);
  });

  it('hears of a win once, even if play goes straight on, and not of a second 2048', async () => {
    const { store } = await mount({ game: gameOn('1024 1024 0 0 / 512 512 1024 0 / 0 0 0 0') });
    const { move, keepPlaying } = store.getState();
    move('left');
    keepPlaying();
    await expect.poll(spoken).toMatch(/Merged into 2048, 1024\..*You win!$/);
    move('left');
    await expect.poll(spoken).toMatch(/Merged into 2048\..*Score 5,120\.$/);
  });

  it('hears tiles by their names', async () => {
    const tileName = (value: number) => ({ 2: 'Seed', 4: 'Sprout' })[value];
    const { board } = await mount({ game: gameOn('2 2 / 8 16') }, { tileName });
    expect(
      page
        .getByRole('cell')
        .elements()
        .map((cell) => cell.textContent),
    ).toEqual(['Seed', 'Seed', '8', '16']);
    press(board, 'ArrowLeft');
    await expect.poll(spoken).toMatch(/Merged into Sprout\. New (Seed|Sprout) in row 1/);
  });

  it('hears only the last of a run of fast moves', async () => {
    const { store } = await mount({ seed: 1 });
    const heard = [];
    new MutationObserver(() => heard.push(spoken())).observe(
      document.querySelector('[aria-live]'),
      { childList: true },
    );
    for (let count = 0; count < 30; count++) {
      play(store, 1);
      await sleep(10);
    }
    await expect.poll(spoken).toContain(`Score ${gameOf(store).state.score}.`);
    expect(heard.length).toBeLessThan(4);
  });
});

describe('by keyboard', () => {
  it('every stop has a focus ring', async () => {
    await mount();
    const stops = [];
    for (let count = 0; count < 4; count++) {
      await userEvent.tab();
      const { ariaLabel, textContent } = document.activeElement;
      stops.push([ariaLabel ?? textContent, getComputedStyle(document.activeElement).outlineStyle]);
    }
    expect(stops).toEqual(
      ['New game', '2048 board', 'Undo', 'Redo'].map((name) => [name, 'solid']),
    );
  });

  it('a win takes focus, and gives it back to the board', async () => {
    const { store, board } = await mount({ game: NEARLY_WON });
    board.focus();
    await userEvent.keyboard('a');
    await expect.element(button('Keep playing')).toHaveFocus();
    await userEvent.keyboard('{Enter}s');
    expect(document.activeElement).toBe(board);
    expect(gameOf(store).length).toBe(2);
  });

  it('a win on the last move leads on to the end, with its score', async () => {
    const { store, board } = await mount({
      game: gameOn('1024 1024 8 16 / 32 64 128 256 / 8 16 32 64 / 128 256 512 8'),
    });
    board.focus();
    await userEvent.keyboard('a{Enter}');
    await expect.element(button('Try again')).toHaveFocus();
    expect(part('overlay').textContent).toContain('Game overScore 2,048');
    await userEvent.keyboard('{Enter}');
    expect([gameOf(store).length, document.activeElement]).toEqual([0, board]);
  });

  it('an overlay leaves focus alone when the player is elsewhere', async () => {
    const { store } = await mount({ game: NEARLY_OVER });
    await render(<input aria-label="Name" />);
    await page.getByLabelText('Name').click();
    store.getState().move('left');
    await expect.element(button('Try again')).toBeVisible();
    store.getState().restart();
    await sleep(0);
    await expect.element(page.getByLabelText('Name')).toHaveFocus();
  });

  it('Enter held on a direction button stops at the overlay', async () => {
    const { store } = await mount({ game: NEARLY_OVER }, { children: <DirectionButtons /> });
    button('Left').element().focus();
    await userEvent.keyboard('{Enter>5/}');
    expect(gameOf(store).status).toBe('over');
  });
});

it.each(['Up', 'Right', 'Down', 'Left'])('the %s button makes its move', async (name) => {
  const { store } = await mount({ game: OPEN }, { children: <DirectionButtons /> });
  await button(name).click();
  expect(gameOf(store).state.lastMove.direction).toBe(name.toLowerCase());
});

it.each(['light', 'dark', 'mint', 'console'])(
  'axe finds nothing in two %s games on a page',
  async (theme) => {
    const { container } = await render(
      <>
        <Game2048 theme={theme} game={OPEN}>
          <DirectionButtons />
        </Game2048>
        <Game2048 theme={theme} game={gameOn('2 4 / 4 2')} animationDuration={0} />
      </>,
    );
    const { violations, passes } = await axe.run(container);
    expect(violations.map(({ id }) => id)).toEqual([]);
    expect(passes.length).toBeGreaterThan(5);
  },
);
