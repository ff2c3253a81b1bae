import { Board, GameRoot, Timer } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { choice } from '../scenery/arg-types.js';
import { MID_GAME } from '../scenery/games.js';
import { lookOf } from '../scenery/look.js';
import { part, PATIENCE, press } from '../scenery/page.js';
import { sourceIs } from '../scenery/source.js';

const OPENED_AT = Date.now();

const meta: Meta<typeof Timer> = {
  title: 'Components/Timer',
  component: Timer,
  tags: ['autodocs'],
  argTypes: {
    limitMs: { control: 'select', options: [100, 10_000, 60_000, 180_000] },
    endsAt: choice({ 'in an hour': OPENED_AT + 3_600_000, 'in the past': OPENED_AT - 1000 }),
  },
  parameters: { docs: sourceIs('<GameRoot>\n  <Timer />\n  <Board />\n</GameRoot>;') },
  render: (args, { globals }) => (
    // A game keeps its clock, so other controls start another.
    <GameRoot
      key={JSON.stringify(args)}
      {...lookOf(globals)}
      game={MID_GAME}
      animationDuration={args.limitMs ? 0 : undefined}
    >
      <Timer {...args} />
      <Board />
    </GameRoot>
  ),
};

export default meta;
type Story = StoryObj<typeof Timer>;

/** The clock starts at the first move. */
export const Playground: Story = {};

/** With `limitMs` it counts down, and ends the game. This limit is very short. */
export const TimeIsUp: Story = {
  name: 'Time is up',
  args: { limitMs: 100 },
  parameters: { docs: sourceIs('<Timer limitMs={100} />;') },
  async play({ canvasElement }) {
    await press(canvasElement, '{ArrowLeft}');
    await waitFor(
      () => expect(part(canvasElement, 'overlay')).toHaveAttribute('data-reason', 'ended'),
      PATIENCE,
    );
  },
};
