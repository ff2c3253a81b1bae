import { Game2048 } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { lookOf } from '../scenery/look.js';

// The game on Getting started. A story with controls would bring along whatever they were set to.
const meta: Meta = { title: 'Manual/Welcome', tags: ['!dev'] };

export default meta;

export const Game: StoryObj = {
  render: (_, { globals }) => <Game2048 {...lookOf(globals)} seed="welcome" />,
};
