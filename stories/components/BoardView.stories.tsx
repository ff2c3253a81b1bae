import { BoardView, step, toBoard, type BoardViewProps, type Direction } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState, type ReactElement } from 'react';
import { expect, fn } from 'storybook/test';
import { choice, viewArgTypes } from '../scenery/arg-types.js';
import { FULL_BUT_MOVABLE, LOST, MID_GAME } from '../scenery/games.js';
import { lookOf } from '../scenery/look.js';
import { boardOf, part, press } from '../scenery/page.js';
import { sourceIs } from '../scenery/source.js';

const STATES = { 'mid-game': MID_GAME.state, full: FULL_BUT_MOVABLE.state, lost: LOST.state };

function Held({ state: first, onMove, ...props }: BoardViewProps): ReactElement {
  const [state, setState] = useState(first);

  function move(direction: Direction): void {
    onMove?.(direction);
    setState((before) => step(before, direction));
  }

  return <BoardView {...props} state={state} onMove={move} />;
}

/** The props, with a position's name in place of the position. */
type Args = Omit<BoardViewProps, 'state'> & { state?: keyof typeof STATES };

/** The control can be left with nothing chosen. */
function stateOf({ state = 'mid-game' }: Args): BoardViewProps['state'] {
  return STATES[state];
}

const meta: Meta = {
  title: 'Components/BoardView',
  component: BoardView,
  tags: ['autodocs'],
  argTypes: {
    state: { control: 'select', options: Object.keys(STATES) },
    onMove: { control: false },
    highlight: choice({ 'the corner': [12], 'the bottom row': [12, 13, 14, 15] }),
    ...viewArgTypes,
  },
  args: { state: 'mid-game' },
};

export default meta;
type Story = StoryObj<Args>;

export const Playground: Story = {
  args: { onMove: fn(), keyboard: 'focus', animationDuration: 100 },
  parameters: {
    docs: sourceIs('<BoardView state={state} onMove={(to) => setState(step(state, to))} />'),
  },
  render: (args, { globals }) => (
    <Held key={args.state} {...args} {...lookOf(globals, args)} state={stateOf(args)} />
  ),
  async play({ args, canvasElement }) {
    await press(canvasElement, '{ArrowLeft}');
    await expect(args.onMove).toHaveBeenLastCalledWith('left');
    await expect(boardOf(canvasElement)).toEqual(toBoard(step(stateOf(args), 'left')));
  },
};

/** Without `onMove` the board takes no focus, keys or swipes, and the page scrolls over it. */
export const ReadOnly: Story = {
  name: 'Read-only',
  parameters: { docs: sourceIs('<BoardView state={state} />') },
  render: (args, { globals }) => (
    <BoardView {...args} {...lookOf(globals, args)} state={stateOf(args)} />
  ),
  async play({ canvasElement }) {
    await press(canvasElement, '{ArrowLeft}');
    await expect(part(canvasElement, 'board')).not.toHaveFocus();
  },
};
