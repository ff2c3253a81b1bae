import { Game2048, Sounds } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { MID_GAME } from '../scenery/games.js';
import { lookOf } from '../scenery/look.js';
import { sourceIs } from '../scenery/source.js';

const meta: Meta<typeof Sounds> = {
  title: 'Components/Sounds',
  component: Sounds,
  tags: ['autodocs'],
  args: { volume: 0.5, vibrate: false },
  argTypes: { volume: { control: { type: 'range', min: 0, max: 1, step: 0.1 } } },
  parameters: { docs: sourceIs('<Game2048>\n  <Sounds />\n</Game2048>;') },
  render: (args, { globals }) => (
    <Game2048 {...lookOf(globals)} game={MID_GAME}>
      <Sounds {...args} />
    </Game2048>
  ),
};

export default meta;

/** Click the board and play. A larger merge is a higher note. */
export const Playground: StoryObj<typeof Sounds> = {};
