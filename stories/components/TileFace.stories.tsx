import { Board, GameRoot, TileFace } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ComponentProps } from 'react';
import { expect } from 'storybook/test';
import { VALUES } from '../gallery/clips.js';
import { viewArgTypes } from '../scenery/arg-types.js';
import { MID_GAME } from '../scenery/games.js';
import { lookOf } from '../scenery/look.js';
import { sourceIs } from '../scenery/source.js';

const { theme, renderTile, tileName } = viewArgTypes;

/** The value's control can be left with nothing chosen. */
type Args = Partial<ComponentProps<typeof TileFace>>;

const meta: Meta = {
  title: 'Components/TileFace',
  component: TileFace,
  tags: ['autodocs'],
  args: { value: 2048 },
  argTypes: { value: { control: 'select', options: VALUES }, theme, renderTile, tileName },
  parameters: { docs: sourceIs('<div>\n  Make a <TileFace value={2048} /> to win.\n</div>;') },
};

export default meta;

/** Give it a `width` to size it. */
export const Playground: StoryObj<Args> = {
  render: ({ value = 2048, ...args }, { globals }) => (
    <GameRoot {...lookOf(globals)} game={MID_GAME}>
      <div>
        Make a <TileFace {...args} value={value} /> to win.
      </div>
      <Board />
    </GameRoot>
  ),
  async play({ args: { value = 2048 }, canvas }) {
    await expect(canvas.getByRole('img', { name: `${value}` })).toBeVisible();
  },
};
