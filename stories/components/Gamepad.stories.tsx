import { Game2048, Gamepad } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { MID_GAME } from '../scenery/games.js';
import { lookOf } from '../scenery/look.js';
import { sourceIs } from '../scenery/source.js';

const meta: Meta<typeof Gamepad> = {
  title: 'Components/Gamepad',
  component: Gamepad,
  tags: ['autodocs'],
  parameters: { docs: sourceIs('<Game2048>\n  <Gamepad />\n</Game2048>;') },
  render: (_, { globals }) => (
    <Game2048 {...lookOf(globals)} game={MID_GAME}>
      <Gamepad />
    </Game2048>
  ),
};

export default meta;

/** Connect a gamepad, and move with its pad or its left stick. The shoulder buttons undo and redo. */
export const Playground: StoryObj<typeof Gamepad> = {};
