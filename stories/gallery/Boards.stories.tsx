import { createGame, Game2048, toBoard, type Game } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { asGallery } from '../manual/GalleryPage.js';
import { FULL_BUT_MOVABLE, LOST, MID_GAME, playedFor, WON } from '../scenery/games.js';
import { lookOf } from '../scenery/look.js';
import { boardOf, part } from '../scenery/page.js';

/** A game at each of its stages, and boards from 2×2 to 10×10. All of them can be played. */
const meta: Meta = {
  title: 'Gallery/Boards',
  tags: ['autodocs'],
  parameters: { docs: { ...asGallery } },
};

export default meta;

function storyOf(game: Game, status: Game['status'] = 'playing'): StoryObj {
  return {
    render: (_, { globals }) => <Game2048 {...lookOf(globals)} game={game} />,
    async play({ canvasElement }) {
      await expect(boardOf(canvasElement)).toEqual(toBoard(game.state));
      await expect(part(canvasElement, 'root')).toHaveAttribute('data-status', status);
    },
  };
}

export const Opening: StoryObj = { ...storyOf(createGame({ seed: 'welcome' })) };

export const MidGame: StoryObj = { ...storyOf(MID_GAME), name: 'Mid-game' };

/** No cell is empty, but the two 64s on the right can merge. */
export const FullButMovable: StoryObj = { ...storyOf(FULL_BUT_MOVABLE), name: 'Full but movable' };

export const Won: StoryObj = { ...storyOf(WON, 'won') };

export const Lost: StoryObj = { ...storyOf(LOST, 'over') };

/** A small board has a smaller target: 16 wins here. */
export const TwoByTwo: StoryObj = { ...storyOf(playedFor(2, 2, 2)), name: '2×2' };

export const ThreeBySeven: StoryObj = { ...storyOf(playedFor(160, 3, 7)), name: '3×7' };

export const TenByTen: StoryObj = { ...storyOf(playedFor(1800, 10, 10)), name: '10×10' };
