import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { MID_GAME, playedFor } from '../scenery/games.js';
import { lookOf, named } from '../scenery/look.js';
import { boardOf, parts, PATIENCE, press } from '../scenery/page.js';
import * as brand from './brand-colours/BrandColours.js';
import * as controlled from './controlled-board/ControlledBoard.js';
import * as custom from './custom-tiles/CustomTiles.js';
import { Diagram } from './diagram/Diagram.js';
import * as review from './game-review/GameReview.js';
import * as layout from './own-layout/OwnLayout.js';
import { Visit } from './own-storage/Visit.js';
import * as race from './two-players/TwoPlayers.js';

// Each recipe's page shows its story, so the sidebar need not list them again.
const meta: Meta = { title: 'Recipes/Live', tags: ['!dev'] };

export default meta;

const ROUND = '{ArrowLeft}{ArrowDown}{ArrowRight}{ArrowUp}';

export const BrandColours: StoryObj = {
  render: (_, { globals }) => <brand.BrandColours {...lookOf(globals)} game={MID_GAME} />,
  async play({ canvas, canvasElement, globals }) {
    const fillOf = (element: Element): string => getComputedStyle(element).backgroundColor;
    const button = canvas.getByRole('button', named(globals, 'newGame', 'New game'));
    await expect(fillOf(button)).toBe('rgb(67, 56, 202)');
    const fills = new Set(parts(canvasElement, 'tile').map(fillOf));
    await expect([...fills].filter((fill) => fill.startsWith('oklch')).length).toBeGreaterThan(3);
  },
};

export const CustomTiles: StoryObj = {
  render: (_, { globals }) => <custom.CustomTiles {...lookOf(globals)} game={MID_GAME} />,
  async play({ canvas, canvasElement }) {
    await expect(canvasElement.querySelector('[data-value="512"]')).toHaveTextContent('🐘');
    await expect(canvas.getByRole('cell', { name: '512' })).toBeInTheDocument();
  },
};

export const OwnLayout: StoryObj = {
  render: (_, { globals }) => <layout.OwnLayout {...lookOf(globals)} game={MID_GAME} />,
  async play({ canvas, globals, userEvent }) {
    await userEvent.click(canvas.getByRole('button', named(globals, 'left', 'Left')));
    await expect(canvas.getByText('512 of 2048, move 1')).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Take it back' }));
    await expect(canvas.getByText('512 of 2048, move 0')).toBeVisible();
  },
};

export const ControlledBoard: StoryObj = {
  render: (_, { globals }) => <controlled.ControlledBoard {...lookOf(globals)} />,
  async play({ canvas, canvasElement, userEvent }) {
    const opening = boardOf(canvasElement);
    await press(canvasElement, ROUND.repeat(6));
    await expect(canvas.getByText(/points, 0 of 20 moves left/)).toBeVisible();
    await userEvent.click(canvas.getByRole('button', { name: 'Start again' }));
    await expect(boardOf(canvasElement)).toEqual(opening);
  },
};

export const ReadOnlyDiagram: StoryObj = {
  render: (_, { globals }) => <Diagram {...lookOf(globals)} />,
  async play({ canvas, canvasElement }) {
    const [, after] = parts(canvasElement, 'root').map(boardOf);
    await expect(after?.join(' / ')).toBe('4,4,0,0 / 16,16,0,0 / 8,0,0,0');
    await expect(canvas.getByText('So a move left scores 32.')).toBeVisible();
    await expect(canvasElement.querySelector('[tabindex]')).toBeNull();
  },
};

const CARELESS_GAME = playedFor(100, 3, 3);

export const GameReview: StoryObj = {
  render: (_, { globals }) => <review.GameReview {...lookOf(globals)} game={CARELESS_GAME} />,
  async play({ canvas }) {
    await canvas.findByText(new RegExp(`over ${CARELESS_GAME.length} moves`), {}, PATIENCE);
    await expect(canvas.getAllByRole('figure')[0]).toHaveTextContent(/blunder.*chance of losing/);
  },
};

export const TwoPlayers: StoryObj = {
  render: (_, { globals }) => <race.TwoPlayers {...lookOf(globals)} />,
  async play({ canvasElement }) {
    const boards = (): number[][][] => parts(canvasElement, 'root').map(boardOf);
    const [opening] = boards();

    await press(canvasElement, '[KeyA][KeyS][KeyD][KeyW]');
    const [ahead, behind] = boards();
    await expect(ahead).not.toEqual(opening);
    await expect(behind).toEqual(opening);

    await press(canvasElement, ROUND);
    await expect(boards()).toEqual([ahead, ahead]);
  },
};

export const OwnStorage: StoryObj = {
  render: (_, { globals }) => <Visit {...lookOf(globals)} />,
  async play({ canvas, canvasElement, userEvent }) {
    await canvas.findByRole('table', {}, PATIENCE);
    await press(canvasElement, ROUND);
    const left = boardOf(canvasElement);

    await userEvent.click(canvas.getByRole('button', { name: 'Leave' }));
    await expect(canvas.queryByRole('table')).toBeNull();
    await userEvent.click(canvas.getByRole('button', { name: 'Come back' }));
    await waitFor(() => expect(boardOf(canvasElement)).toEqual(left), PATIENCE);
  },
};
