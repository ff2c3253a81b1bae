import { Board, GameRoot, Moves, UndoButton } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { lookOf } from '../scenery/look.js';
import { part, press } from '../scenery/page.js';
import { sourceIs } from '../scenery/source.js';

const meta: Meta<typeof Moves> = {
  title: 'Components/Moves',
  component: Moves,
  tags: ['autodocs'],
  parameters: {
    docs: sourceIs(
      '<GameRoot rules={{ maxMoves: 30, maxUndos: 3 }}>\n  <Moves />\n  <Board />\n  <UndoButton />\n</GameRoot>;',
    ),
  },
  render: (args, { globals }) => (
    <GameRoot {...lookOf(globals)} seed="limits" rules={{ maxMoves: 30, maxUndos: 3 }}>
      <Moves {...args} />
      <Board />
      <UndoButton />
    </GameRoot>
  ),
};

export default meta;

/** Thirty moves and three undos. Without `maxMoves`, it counts up. */
export const Playground: StoryObj<typeof Moves> = {
  async play({ canvasElement }) {
    await press(canvasElement, '{ArrowLeft}{ArrowRight}');
    await expect(part(canvasElement, 'moves')).toHaveTextContent('28');
  },
};
