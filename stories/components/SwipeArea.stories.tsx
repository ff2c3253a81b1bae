import { Board, GameRoot, SwipeArea } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, waitFor } from 'storybook/test';
import { MID_GAME } from '../scenery/games.js';
import { lookOf } from '../scenery/look.js';
import { boardOf, part } from '../scenery/page.js';
import { sourceIs } from '../scenery/source.js';

const meta: Meta<typeof SwipeArea> = {
  title: 'Components/SwipeArea',
  component: SwipeArea,
  tags: ['autodocs'],
  argTypes: { style: { control: false } },
  args: {
    children: 'Swipe here too',
    style: {
      padding: '4rem 1rem',
      border: '2px dashed #8886',
      borderRadius: 12,
      textAlign: 'center',
    },
  },
  parameters: {
    docs: sourceIs(
      '<GameRoot>\n  <Board />\n  <SwipeArea>Swipe here too</SwipeArea>\n</GameRoot>;',
    ),
  },
  render: (args, { globals }) => (
    <GameRoot {...lookOf(globals)} game={MID_GAME}>
      <Board />
      <SwipeArea {...args} />
    </GameRoot>
  ),
};

export default meta;

/** Room for a thumb, below the board. It may also go around the board and the buttons. */
export const Playground: StoryObj<typeof SwipeArea> = {
  async play({ canvasElement }) {
    const area = part(canvasElement, 'swipe-area');
    await fireEvent.pointerDown(area, { isPrimary: true, clientX: 100 });
    await fireEvent.pointerUp(area, { isPrimary: true, clientX: 0 });
    await waitFor(() => expect(boardOf(canvasElement)[0]?.[0]).toBe(2));
  },
};
