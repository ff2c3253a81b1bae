import { Game2048, HintButton } from '@2048/react';
import { createCoach } from '@2048/solver';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { coachArgTypes } from '../scenery/arg-types.js';
import { MID_GAME } from '../scenery/games.js';
import { lookOf, named } from '../scenery/look.js';
import { PATIENCE, part, press } from '../scenery/page.js';
import { sourceIs } from '../scenery/source.js';

const meta: Meta<typeof HintButton> = {
  title: 'Components/HintButton',
  component: HintButton,
  tags: ['autodocs'],
  argTypes: coachArgTypes,
  args: { coach: createCoach() },
  parameters: {
    docs: sourceIs(
      'const coach = createCoach();\n\n<Game2048>\n  <HintButton coach={coach} />\n</Game2048>;',
    ),
  },
  render: (args, { globals }) => (
    <Game2048 {...lookOf(globals)} game={MID_GAME}>
      <HintButton {...args} />
    </Game2048>
  ),
};

export default meta;
type Story = StoryObj<typeof HintButton>;

export const Playground: Story = {
  async play({ canvas, canvasElement, globals, userEvent }) {
    const board = part(canvasElement, 'board');
    async function ask(): Promise<void> {
      await userEvent.click(canvas.getByRole('button', named(globals, 'hint', 'Hint')));
      await waitFor(() => expect(board).toHaveAttribute('data-hint'), PATIENCE);
    }

    await ask();
    await press(canvasElement, '{ArrowLeft}');
    await expect(board).not.toHaveAttribute('data-hint');
    await ask();
  },
};

/** With `compare`, a bar for each direction, and any chance of losing within five moves. */
export const Comparing: Story = {
  name: 'Comparing the moves',
  args: { compare: true },
  parameters: { docs: sourceIs('<HintButton coach={coach} compare />;') },
  async play({ canvas, canvasElement, globals, userEvent }) {
    await userEvent.click(canvas.getByRole('button', named(globals, 'hint', 'Hint')));
    const best = await canvas.findByText(
      named(globals, 'bestMove', 'Best').name,
      { selector: '[data-best] *' },
      PATIENCE,
    );
    await expect(best.parentElement).toHaveAttribute(
      'data-direction',
      part(canvasElement, 'board').dataset.hint,
    );
  },
};

/** Anything with a `suggest` can coach. When it fails, the player is told and the game goes on. */
export const FailingCoach: Story = {
  name: 'A coach that fails',
  args: { coach: { suggest: () => Promise.reject(new Error('Offline')) } },
  parameters: {
    docs: sourceIs("const coach = { suggest: () => Promise.reject(new Error('Offline')) };"),
  },
  async play({ canvas, globals, userEvent }) {
    await userEvent.click(canvas.getByRole('button', named(globals, 'hint', 'Hint')));
    const { name } = named(globals, 'coachFailed', 'The coach could not answer.');
    await expect(await canvas.findByText(name)).toBeVisible();
  },
};
