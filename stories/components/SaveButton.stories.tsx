import { Game2048, LoadButton, SaveButton } from '@2048/react';
import type { Meta, StoryContext, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, waitFor } from 'storybook/test';
import { MID_GAME } from '../scenery/games.js';
import { lookOf } from '../scenery/look.js';
import { boardOf, PATIENCE } from '../scenery/page.js';
import { sourceIs } from '../scenery/source.js';

/**
 * `SaveButton` downloads the game, with its history, as a file. `LoadButton` opens such a file, or
 * a board written as text.
 */
const meta: Meta<typeof SaveButton> = {
  title: 'Components/Save and Load',
  component: SaveButton,
  tags: ['autodocs'],
  argTypes: { fileName: { table: { defaultValue: { summary: "'2048-save.json'" } } } },
  args: { fileName: '2048-save.json' },
  parameters: {
    docs: { ...sourceIs('<Game2048>\n  <SaveButton />\n  <LoadButton />\n</Game2048>') },
  },
  render: (args, { globals }) => (
    <Game2048 {...lookOf(globals)} game={MID_GAME}>
      <SaveButton {...args} />
      <LoadButton />
    </Game2048>
  ),
};

export default meta;
type Story = StoryObj<typeof SaveButton>;

/** Picks a file, and waits for the notice that says how it went. */
async function open(
  { canvas, canvasElement }: Pick<StoryContext, 'canvas' | 'canvasElement'>,
  text: string,
): Promise<void> {
  const picker = canvasElement.querySelector('input');
  if (!picker) throw new Error('There is no file picker');
  await fireEvent.change(picker, { target: { files: [new File([text], 'board.txt')] } });
  await waitFor(() => expect(canvas.getAllByRole('status')[0]).not.toBeEmptyDOMElement(), PATIENCE);
}

export const Playground: Story = {};

export const Loaded: Story = {
  tags: ['!autodocs'],
  async play(context) {
    await open(context, '0 0 2\n4 8 0\n64 32 16');
    await expect(boardOf(context.canvasElement).flat()).toEqual([0, 0, 2, 4, 8, 0, 64, 32, 16]);
  },
};

export const Refused: Story = {
  tags: ['!autodocs'],
  async play(context) {
    const before = boardOf(context.canvasElement);
    await open(context, '0 0 2\n4 8 0\n64 33 16');
    await expect(context.canvas.getAllByRole('status')[0]).toHaveTextContent('33');
    await expect(boardOf(context.canvasElement)).toEqual(before);
  },
};
