import { DirectionButtons, Game2048 } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { gameArgTypes, type GameArgs } from '../scenery/arg-types.js';
import { NEARLY_WON } from '../scenery/games.js';
import { lookOf, named } from '../scenery/look.js';
import { boardOf, part, parts, press } from '../scenery/page.js';
import { sourceIs } from '../scenery/source.js';
import { HeldStore } from './HeldStore.js';
// oxlint-disable-next-line import/default -- `?raw` gives the file's text
import heldStoreSource from './HeldStore.tsx?raw';

const meta: Meta<GameArgs> = {
  title: 'Components/Game2048',
  component: Game2048,
  tags: ['autodocs'],
  argTypes: gameArgTypes,
  args: { onMove: fn(), onWin: fn(), onGameOver: fn(), onStorageError: fn() },
  render: (args, { globals }) => <Game2048 {...args} {...lookOf(globals, args)} />,
};

export default meta;
type Story = StoryObj<GameArgs>;

export const Playground: Story = {
  args: { seed: 'welcome', undo: true, keyboard: 'focus', animationDuration: 100 },
};

/** `onMove` hears every move that changes the board, and `onWin` the one that reaches the target. */
export const Events: Story = {
  parameters: { docs: sourceIs('<Game2048 onMove={onMove} onWin={onWin} />') },
  render: (args, { globals }) => (
    <Game2048 {...args} {...lookOf(globals, args)} game={NEARLY_WON} />
  ),
  async play({ args, canvas, canvasElement, globals, userEvent }) {
    await press(canvasElement, '{ArrowLeft}');
    await expect(args.onMove).toHaveBeenLastCalledWith('left', expect.anything());
    await expect(args.onWin).toHaveBeenCalledOnce();

    await expect(
      canvas.getByRole('button', named(globals, 'keepPlaying', 'Keep playing')),
    ).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(part(canvasElement, 'board')).toHaveFocus();
  },
};

/** Children join the toolbar. These serve players who can neither swipe nor use the keys. */
export const WithDirectionButtons: Story = {
  name: 'With direction buttons',
  argTypes: { children: { control: false } },
  args: { seed: 'welcome', children: <DirectionButtons /> },
  parameters: { docs: sourceIs('<Game2048>\n  <DirectionButtons />\n</Game2048>') },
  async play({ args, canvas, globals, userEvent }) {
    await userEvent.click(canvas.getByRole('button', named(globals, 'down', 'Down')));
    await expect(args.onMove).toHaveBeenLastCalledWith('down', expect.anything());
  },
};

/** The host makes the store, so it can read and drive the game from outside. */
export const WithStore: Story = {
  name: 'With a store',
  parameters: { docs: sourceIs(heldStoreSource), controls: { include: [] } },
  render: (_, { globals }) => <HeldStore {...lookOf(globals)} />,
  async play({ canvas, canvasElement, userEvent }) {
    const opening = boardOf(canvasElement);
    await press(canvasElement, '{ArrowDown}{ArrowLeft}');
    await expect(boardOf(canvasElement)).not.toEqual(opening);
    await userEvent.click(canvas.getByRole('button', { name: 'Rewind' }));
    await expect(boardOf(canvasElement)).toEqual(opening);
  },
};

/** Each game has its own store, and hears the keys only while it has focus. */
export const TwoGames: Story = {
  name: 'Two on a page',
  parameters: { docs: sourceIs('<>\n  <Game2048 />\n  <Game2048 />\n</>') },
  args: { seed: 'welcome' },
  render: (args, { globals }) => (
    <div className="exhibits">
      {['first', 'second'].map((key) => (
        <figure key={key}>
          <Game2048 {...args} {...lookOf(globals, args)} />
        </figure>
      ))}
    </div>
  ),
  async play({ canvasElement }) {
    const opening = boardOf(canvasElement);
    await press(canvasElement, '{ArrowDown}{ArrowLeft}');
    const [first, second] = parts(canvasElement, 'root').map(boardOf);
    await expect(first).not.toEqual(opening);
    await expect(second).toEqual(opening);
  },
};
