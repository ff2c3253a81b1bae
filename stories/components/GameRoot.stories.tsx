import {
  Board,
  GameRoot,
  Overlay,
  Score,
  StorageNotice,
  UndoButton,
  type GameStorage,
} from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, within } from 'storybook/test';
import { gameArgTypes, type GameArgs } from '../scenery/arg-types.js';
import { WON } from '../scenery/games.js';
import { lookOf, named } from '../scenery/look.js';
import { boardOf, part } from '../scenery/page.js';
import { sourceIs } from '../scenery/source.js';

const meta: Meta<GameArgs> = {
  title: 'Components/GameRoot',
  component: GameRoot,
  tags: ['autodocs'],
  argTypes: gameArgTypes,
  args: { onMove: fn(), onWin: fn(), onGameOver: fn(), onStorageError: fn() },
};

export default meta;
type Story = StoryObj<GameArgs>;

export const Playground: Story = {
  args: { seed: 'welcome', keyboard: 'focus', animationDuration: 100 },
  render: (args, { globals }) => (
    <GameRoot {...args} {...lookOf(globals, args)}>
      <Score />
      <Board />
    </GameRoot>
  ),
};

/** The children of `Board` take the place of its overlay, and those of `Overlay` join its buttons. */
export const OwnOverlay: Story = {
  name: 'A button in the overlay',
  parameters: {
    docs: sourceIs(
      '<GameRoot>\n  <Board>\n    <Overlay>\n      <UndoButton />\n    </Overlay>\n  </Board>\n</GameRoot>',
    ),
  },
  render: (args, { globals }) => (
    <GameRoot {...args} {...lookOf(globals, args)} game={WON}>
      <Board>
        <Overlay>
          <UndoButton />
        </Overlay>
      </Board>
    </GameRoot>
  ),
  async play({ canvasElement, globals }) {
    const overlay = within(part(canvasElement, 'overlay'));
    await expect(overlay.getByRole('button', named(globals, 'undo', 'Undo'))).toBeEnabled();
  },
};

function refuse(): never {
  throw new DOMException('Access is denied.', 'SecurityError');
}

const blockedStorage: GameStorage = { getItem: refuse, setItem: refuse };

/** Where storage fails, the game plays on. `StorageNotice` tells the player, and an event the host. */
export const BlockedStorage: Story = {
  name: 'Blocked storage',
  args: { seed: 'welcome', storageKey: 'blocked', storage: blockedStorage },
  parameters: {
    docs: sourceIs(
      '<GameRoot storageKey="2048" onStorageError={report}>\n  <Board />\n  <StorageNotice />\n</GameRoot>',
    ),
  },
  render: (args, { globals }) => (
    <GameRoot {...args} {...lookOf(globals, args)}>
      <Board />
      <StorageNotice />
    </GameRoot>
  ),
  async play({ args, canvas, canvasElement }) {
    await expect(args.onStorageError).toHaveBeenCalledWith(
      expect.objectContaining({ code: 'blocked' }),
    );
    await expect(canvas.getByRole('status')).not.toBeEmptyDOMElement();
    await expect(boardOf(canvasElement).flat().filter(Boolean)).toHaveLength(2);
  },
};
