import { createGame, Game2048, PowerUps, toBoard, type Game } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { LOST, MID_GAME } from '../scenery/games.js';
import { lookOf } from '../scenery/look.js';
import { sourceIs } from '../scenery/source.js';

function playing({ state }: Game): Story['render'] {
  const board = toBoard(state);
  const game = createGame({ seed: 1, board, score: state.score, rules: { powerUps: true } });
  return (args, { globals }) => (
    <Game2048 {...lookOf(globals)} game={game}>
      <PowerUps {...args} />
    </Game2048>
  );
}

const meta: Meta<typeof PowerUps> = {
  title: 'Components/PowerUps',
  component: PowerUps,
  tags: ['autodocs'],
  parameters: {
    docs: sourceIs('<Game2048 rules={{ powerUps: true }}>\n  <PowerUps />\n</Game2048>;'),
  },
  render: playing(MID_GAME),
};

export default meta;
type Story = StoryObj<typeof PowerUps>;

/** Press Swap or Remove, and then the tiles. Escape cancels. */
export const Playground: Story = {};

/** With no move left the buttons stand out, and the overlay gives way to either. */
export const Stuck: Story = {
  name: 'On a stuck board',
  render: playing(LOST),
  async play({ canvas }) {
    await expect(canvas.getAllByRole('status')[0]).not.toBeEmptyDOMElement();
  },
};
