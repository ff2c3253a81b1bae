import { BoardEditor, toBoard, type BoardEditorProps } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect } from 'storybook/test';
import { choice } from '../scenery/arg-types.js';
import { MID_GAME } from '../scenery/games.js';
import { lookOf } from '../scenery/look.js';
import { boardOf, part } from '../scenery/page.js';
import { sourceIs } from '../scenery/source.js';

const BOARDS = {
  'mid-game': toBoard(MID_GAME.state),
  'empty 3×5': Array.from({ length: 3 }, () => [0, 0, 0, 0, 0]),
};

function Held(props: BoardEditorProps): ReactElement {
  const [board, setBoard] = useState(props.board);
  return <BoardEditor {...props} board={board} onChange={setBoard} />;
}

/** The control can be left with nothing chosen. */
type Args = Omit<BoardEditorProps, 'board'> & Partial<Pick<BoardEditorProps, 'board'>>;

const meta: Meta = {
  title: 'Components/BoardEditor',
  component: BoardEditor,
  tags: ['autodocs'],
  argTypes: { board: choice(BOARDS) },
  parameters: {
    controls: { include: ['board'] },
    docs: sourceIs(
      'const [board, setBoard] = useState(toBoard(game.state));\n\n<BoardEditor board={board} onChange={setBoard} />;',
    ),
  },
};

export default meta;

/** Choose a tile and press a cell, or type a number into one. A board can be pasted too. */
export const Playground: StoryObj<Args> = {
  render: ({ board = BOARDS['mid-game'], ...args }, { globals }) => (
    <Held key={board.join()} {...args} board={board} {...lookOf(globals)} />
  ),
  async play({ canvasElement, userEvent }) {
    await userEvent.click(part(canvasElement, 'cell'));
    await expect(boardOf(canvasElement)[0]).toEqual([2, 2, 0, 0]);
    await userEvent.keyboard('128');
    await expect(boardOf(canvasElement)[0]).toEqual([128, 2, 0, 0]);
  },
};
