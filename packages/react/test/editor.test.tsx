import { BoardEditor } from '@2048/react';
import axe from 'axe-core';
import { useState } from 'react';
import { expect, it, onTestFinished, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { page, userEvent } from 'vitest/browser';
import { gameOf, mount, OPEN, part, tiles } from './page.js';
import { onCell, pointers } from './pointer.js';

const button = (name: string) => page.getByRole('button', { name, exact: true });
const spoken = () => document.querySelector('[aria-live]').textContent;

/** Shows an empty 2×3 editor, and returns a function that gives the host's board. */
async function open(props = {}) {
  const boards = [
    [
      [0, 0, 0],
      [0, 0, 0],
    ],
  ];
  function Host() {
    const [board, setBoard] = useState(boards[0]);
    return (
      <BoardEditor
        {...props}
        board={board}
        onChange={(next) => {
          boards.push(next);
          setBoard(next);
        }}
      />
    );
  }
  await render(<Host />);
  return () => boards.at(-1).join(' / ');
}

function paste(text: string) {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
}

it.each(Object.entries(pointers))('places, erases, clears and undoes by %s', async (_, point) => {
  const board = await open();
  await point(onCell(0));
  await button('512').click();
  for (const cell of [4, 5, 5]) await point(onCell(cell));
  await expect.poll(board).toBe('2,0,0 / 0,512,0');
  expect(tiles(part('board')).map(({ dataset }) => dataset.value)).toEqual(['2', '512']);
  await button('Erase').click();
  await point(onCell(0));
  await expect.poll(spoken).toBe('empty, row 1, column 1');
  await button('Clear').click();
  expect([board(), spoken()]).toEqual(['0,0,0 / 0,0,0', 'Board cleared.']);
  await button('Undo').click();
  await button('Undo').click();
  expect(board()).toBe('2,0,0 / 0,512,0');
});

it('works by keyboard alone, beside a game that hears the whole page', async () => {
  const board = await open();
  const { store } = await mount({ game: OPEN }, { keyboard: 'page' });
  part('cell').focus();
  await userEvent.keyboard('1024{ArrowRight}25{ArrowRight}28{ArrowDown}++-{ArrowLeft}4{Delete}');
  expect(board()).toBe('1024,256,8 / 0,0,2');
  await userEvent.keyboard('{Tab}{ArrowRight}{ArrowRight}{Enter}{Shift>}{Tab}{/Shift}{Enter}');
  expect([board(), spoken()]).toEqual(['1024,256,8 / 0,8,2', '8, row 2, column 2']);
  await userEvent.keyboard('{ArrowLeft}2048{Control>}z{/Control}');
  expect([board(), gameOf(store)]).toEqual(['1024,256,8 / 0,8,2', OPEN]);
  expect((await axe.run(part('root'))).violations.map(({ id }) => id)).toEqual([]);
});

it('takes a paste only while it has focus, says why it refuses one, and undoes one', async () => {
  const board = await open();
  paste('2 4\n8 16');
  expect(board()).toBe('0,0,0 / 0,0,0');
  await button('empty, row 2, column 3').click();
  paste('Good morning');
  await expect.element(page.getByRole('status')).toHaveTextContent('No board');
  paste('2 4\n8 16');
  await expect.poll(spoken).toBe('Board pasted.');
  expect([board(), page.getByRole('status').element().textContent]).toEqual(['2,4 / 8,16', '']);
  expect(document.activeElement).toBe(part('cell'));
  await button('Undo').click();
  expect(board()).toBe('0,0,0 / 0,0,2');
});

it('takes the draft of a doubtful paste, and names the doubt until the next edit', async () => {
  const board = await open();
  await button('empty, row 2, column 3').click();
  paste('2 4\n8 7');
  await expect.element(page.getByRole('status')).toHaveTextContent(/7.*not a tile/);
  expect(board()).toBe('2,4 / 8,0');
  await button('empty, row 2, column 2').click();
  expect([board(), page.getByRole('status').element().textContent]).toEqual(['2,4 / 8,2', '']);
});

it('Paste reads the clipboard, or offers a field when the browser refuses', async () => {
  const board = await open();
  const read = vi.spyOn(navigator.clipboard, 'readText');
  onTestFinished(() => read.mockRestore());
  read.mockResolvedValueOnce('2 0\n0 4').mockRejectedValue(new Error('Denied'));
  await button('Paste').click();
  await expect.poll(board).toBe('2,0 / 0,4');
  await button('Paste').click();
  await expect.element(page.getByLabelText('Paste a board here')).toHaveFocus();
  await page.getByLabelText('Paste a board here').fill('8 8\n0 0');
  expect(board()).toBe('8,8 / 0,0');
});

it("fits a phone, and leaves undo and paste to the host's field", async () => {
  const board = await open({ style: { width: 300 }, children: <input aria-label="Name" /> });
  expect(part('root').scrollWidth).toBe(300);
  part('cell').click();
  await page.getByLabelText('Name').fill('2 4 8 16');
  await userEvent.keyboard('{Control>}axv{/Control}');
  await expect.element(page.getByLabelText('Name')).toHaveValue('2 4 8 16');
  await userEvent.keyboard('{Control>}z{/Control}');
  expect(board()).toBe('2,0,0 / 0,0,0');
});

it('names the place where a board is wrong', async () => {
  // prettier-ignore
  const board = [[0, 3], [0, 0]];
  await expect(render(<BoardEditor board={board} onChange={() => {}} />)).rejects.toThrow(
    'board[0][1]',
  );
});
