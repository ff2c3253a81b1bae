import { AutoplayButton, Game2048 } from '@2048/react';
import { createCoach } from '@2048/solver';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { coachArgTypes } from '../scenery/arg-types.js';
import { lookOf, named } from '../scenery/look.js';
import { PATIENCE, part, press } from '../scenery/page.js';
import { sourceIs } from '../scenery/source.js';

const meta: Meta<typeof AutoplayButton> = {
  title: 'Components/AutoplayButton',
  component: AutoplayButton,
  tags: ['autodocs'],
  argTypes: {
    ...coachArgTypes,
    speed: {
      control: { type: 'range', min: 1, max: 100 },
      table: { defaultValue: { summary: '6' } },
    },
  },
  args: { coach: createCoach({ timeMs: 5 }), speed: 6 },
  parameters: {
    docs: sourceIs(
      'const coach = createCoach({ timeMs: 5 });\n\n<Game2048>\n  <AutoplayButton coach={coach} speed={6} />\n</Game2048>;',
    ),
  },
  render: (args, { globals }) => (
    <Game2048 {...lookOf(globals)} seed="welcome">
      <AutoplayButton {...args} />
    </Game2048>
  ),
};

export default meta;
type Story = StoryObj<typeof AutoplayButton>;

export const Playground: Story = {};

/** The player's first move stops it. The score that it made never becomes the best. */
export const TakingOver: Story = {
  name: 'Taking over',
  args: { speed: 60 },
  async play({ canvas, canvasElement, globals, userEvent }) {
    const button = canvas.getByRole('button', named(globals, 'autoplay', 'Autoplay'));
    const figureIn = (name: string): number =>
      Number(part(canvasElement, name).textContent.replace(/\D/g, ''));

    await userEvent.click(button);
    await waitFor(() => expect(figureIn('score')).toBeGreaterThan(0), PATIENCE);
    await expect(button).toHaveAttribute('aria-pressed', 'true');

    await press(canvasElement, '{ArrowUp}{ArrowDown}{ArrowLeft}');
    await expect(button).toHaveAttribute('aria-pressed', 'false');
    await expect(figureIn('best')).toBe(0);
  },
};
