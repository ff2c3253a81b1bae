import { createGame, GameRoot, Board, PowerUps } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { asGallery } from '../manual/GalleryPage.js';
import { lookOf } from '../scenery/look.js';
import { boardOf, part, parts, PATIENCE } from '../scenery/page.js';
import { clipOf, EVERY_VALUE, TILE_STATES, VALUES, type TileState } from './clips.js';
import { Replay } from './Replay.js';

interface Args {
  /** The control can be left with nothing chosen. */
  value?: number;
}

const USUAL_VALUE = 64;

/**
 * Every tile here is the game's own, most on a `BoardView` that steps from one position to the next.
 * Open a story from the sidebar to choose its value.
 */
const meta: Meta<Args> = {
  title: 'Gallery/Tiles',
  tags: ['autodocs'],
  parameters: { docs: { ...asGallery } },
  argTypes: { value: { control: 'select', options: VALUES } },
  args: { value: USUAL_VALUE },
};

export default meta;
type Story = StoryObj<Args>;

function showing(...states: TileState[]): Story['render'] {
  return ({ value = USUAL_VALUE }, { globals }) => (
    <Replay
      {...lookOf(globals)}
      clips={Object.fromEntries(states.map((state) => [state, clipOf(state, value)]))}
      width={states.length > 1 ? 'max(9rem, 22%)' : '20rem'}
    />
  );
}

/** Replays the story, and checks its top row as the tile sets off and as it arrives. */
function replaying(from: (value: number) => number[], col: number, factor = 1): Story['play'] {
  return async ({ args: { value = USUAL_VALUE }, canvas, canvasElement }) => {
    const topRow = (): number[] | undefined => boardOf(canvasElement)[0];
    canvas.getByRole('button', { name: 'Replay' }).click();
    // React draws a click before the next microtask, so no timer can come between.
    await Promise.resolve();
    await expect(topRow()).toEqual(from(value));
    await waitFor(() => expect(topRow()?.[col]).toBe(value * factor), PATIENCE);
  };
}

/** Each value up to 131072 has its own colour. Larger ones share one, and the largest are powers. */
export const EveryValue: Story = {
  name: 'Every value',
  parameters: { controls: { exclude: ['value'] } },
  render: (_, { globals }) => (
    <Replay {...lookOf(globals)} clips={{ '2 to 131072, and beyond': EVERY_VALUE }} width="36rem" />
  ),
  async play({ canvasElement }) {
    await expect(boardOf(canvasElement).flat()).toEqual(VALUES);
  },
};

export const EveryState: Story = {
  name: 'Every state',
  render: showing(...TILE_STATES),
  async play({ canvasElement }) {
    await expect(parts(canvasElement, 'board')).toHaveLength(TILE_STATES.length);
  },
};

/** A resting tile is placed by CSS alone. */
export const Resting: Story = {
  render: showing('resting'),
  play: replaying((value) => [0, value, 0], 1),
};

/** A new tile grows in. */
export const Spawning: Story = { render: showing('spawning'), play: replaying(() => [0, 0, 0], 1) };

/** A slide takes 100 ms, however far it goes. Then the move's new tile appears. */
export const Sliding: Story = {
  render: showing('sliding'),
  play: replaying((value) => [value, 0, 0], 2),
};

/** The two tiles meet in one cell, and their sum pops out of it. */
export const Merging: Story = {
  render: showing('merging'),
  play: replaying((value) => [value, 0, value], 2, 2),
};

/** The first tile of a swap wears a ring until the second is picked. */
export const Picked: Story = {
  render({ value = 64 }, { globals }) {
    const board = [
      [value, 0, value * 2],
      [0, 0, 0],
    ];
    const game = createGame({ seed: 'tiles', board, rules: { powerUps: true } });
    return (
      <GameRoot key={value} {...lookOf(globals)} game={game} style={{ width: '20rem' }}>
        <Board />
        <PowerUps />
      </GameRoot>
    );
  },
  async play({ canvas, canvasElement, userEvent }) {
    const [swap = canvasElement] = canvas.getAllByRole('button');
    await userEvent.click(swap);
    await userEvent.click(part(canvasElement, 'cell'));
    await expect(part(canvasElement, 'tile')).toHaveAttribute('data-state', 'picked');
  },
};

/** A swap's two tiles pass each other. */
export const Swapping: Story = {
  render: showing('swapping'),
  play: replaying((value) => [value, 0, value * 2], 2),
};

/** A removed tile shrinks away. */
export const Removed: Story = {
  render: showing('removed'),
  play: replaying((value) => [value, 0, value], 0, 0),
};
