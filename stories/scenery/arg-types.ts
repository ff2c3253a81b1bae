// The prop tables come from the packages' types. This adds a control to each row, and groups them.
import { extraKeys, presets, type GameProps, type Tile } from '@2048/react';
import * as locales from '@2048/react/locales';
import type { ArgTypes } from '@storybook/react-vite';
import { THEMES } from './look.js';

/** The half of `GameProps` that has no store, which controls could not make. */
export type GameArgs = Extract<GameProps, { store?: undefined }>;

type Row = ArgTypes[string];

function row(category: string, type: string, fallback?: string, rest: Row = {}): Row {
  const defaultValue = fallback === undefined ? undefined : { summary: fallback };
  return { control: false, ...rest, table: { category, type: { summary: type }, defaultValue } };
}

/** A list of ready values, for a prop that cannot be typed into a field. */
export function choice(mapping: Record<string, unknown>): Row {
  return { control: 'select', options: Object.keys(mapping), mapping };
}

export const viewArgTypes: ArgTypes = {
  theme: row('View', THEMES.map((theme) => `'${theme}'`).join(' | '), "'auto'", {
    control: 'select',
    options: THEMES,
  }),
  labels: row(
    'View',
    'Partial<Labels>',
    undefined,
    choice({ ...locales, 'a few changed': { score: 'Points', best: 'Record', newGame: 'Deal' } }),
  ),
  keyboard: row('View', "'focus' | 'page' | 'off'", "'focus'", {
    control: 'inline-radio',
    options: ['focus', 'page', 'off'],
  }),
  keys: row('View', 'Keys', undefined, choice({ extraKeys })),
  paused: row('View', 'boolean', 'false', { control: 'boolean' }),
  tileName: row('View', '(value: number) => string | undefined'),
  onCellPress: row('View', '(cell: number, tile: Tile | null) => void'),
  animationDuration: row('View', 'number', '100', {
    control: { type: 'range', min: 0, max: 1000, step: 20 },
  }),
  renderTile: row(
    'View',
    '(tile: Tile) => ReactNode',
    undefined,
    choice({
      letters: ({ value }: Tile) => String.fromCharCode(64 + Math.log2(value)),
      powers: ({ value }: Tile) => Math.log2(value),
    }),
  ),
};

export const gameArgTypes: ArgTypes = {
  seed: row('Game', 'string | number', undefined, { control: 'text' }),
  rules: row(
    'Game',
    'Partial<Rules>',
    undefined,
    choice({
      'presets.classic': presets.classic,
      'presets.tally': presets.tally,
      '3×3': { rows: 3, cols: 3 },
      '4×6': { rows: 4, cols: 6 },
      '8×8': { rows: 8, cols: 8 },
      'target 32': { target: 32 },
    }),
  ),
  newGame: row(
    'Game',
    "'random' | 'same-tiles' | 'same-board' | () => Promise<{ seed, rules? }>",
    "'random'",
    {
      control: 'inline-radio',
      options: ['random', 'same-tiles', 'same-board'],
    },
  ),
  undo: row('Game', 'boolean', 'true', { control: 'boolean' }),
  storageKey: row('Game', 'string', undefined, { control: 'text' }),
  storage: row('Game', 'GameStorage', 'localStorage'),
  game: row('Game', 'Game'),
  store: row('Game', 'GameStore'),
  ...viewArgTypes,
  onStart: row('Events', '(game: Game) => void'),
  onMove: row('Events', '(direction: Direction, game: Game) => void'),
  onWin: row('Events', '(game: Game) => void'),
  onGameOver: row('Events', '(game: Game) => void'),
  onRestore: row('Events', '(game: Game) => void'),
  onStorageError: row('Events', '(error: StorageError) => void'),
};

export const coachArgTypes: ArgTypes = {
  coach: { control: false, table: { type: { summary: 'Coach' } } },
};
