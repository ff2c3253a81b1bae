import { createRules, presets, ruleSetName, type Rules } from '@2048/core';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { wholeNumber } from './format.js';

export const MIN_SIDE = 2;
export const MAX_SIDE = 10;
export const PRESETS = ['classic', 'tally'] as const;
export const SPRINTS = ['sprint-512', 'sprint-1024', 'sprint-2048'] as const;
export const MODE_NAMES = ['classic', 'power-ups', 'time-attack', ...SPRINTS] as const;
export const ALL_MODES = [...MODE_NAMES, 'daily', 'loaded', 'practice'] as const;

/** A mode that the player's own game, or a challenge, can be played in. */
export type ModeName = (typeof MODE_NAMES)[number];
export type Mode = (typeof ALL_MODES)[number];

/** A size and a rule set. Each has its own game and its own statistics. */
export interface Variant {
  readonly rows: number;
  readonly cols: number;
  readonly preset: (typeof PRESETS)[number];
}

/** What picks one of the player's own games. */
export interface GameChoice extends Variant {
  readonly mode: ModeName;
}

/** The games whose results can be compared. */
export interface Category extends Variant {
  readonly mode: Mode;
}

interface Kind {
  readonly title: MessageDescriptor;
  /** The screen that it is played on, and the name of its one slot. Without it, each variant has a slot. */
  readonly screen?: string;
  /** What it adds to a variant's rules. */
  readonly rules: Partial<Rules>;
  /** What starting again deals, if not a new game. */
  readonly newGame?: 'same-tiles' | 'same-board';
  /** Its clock shows real time from the first move, and putting the game aside ends it. */
  readonly timed?: boolean;
  /** It ends after this long. */
  readonly limitMs?: number;
  /** It ends at its target, and the time is its result. */
  readonly sprint?: boolean;
  /** It has no hint, autoplay or undo, and until it ends it cannot be watched, practised or copied. */
  readonly contest?: boolean;
  /** It is in the statistics and the records. */
  readonly counts?: boolean;
}

const RACE = { timed: true, contest: true, counts: true };

/** Every kind of game. A new kind is a row here, and a screen. */
export const MODES: Record<Mode, Kind> = {
  classic: { title: msg`Classic`, rules: {}, counts: true },
  'power-ups': { title: msg`Power-ups`, rules: { powerUps: true }, counts: true },
  'time-attack': { title: msg`Time attack`, rules: {}, limitMs: 180_000, ...RACE },
  'sprint-512': { title: msg`Sprint 512`, rules: { target: 512 }, sprint: true, ...RACE },
  'sprint-1024': { title: msg`Sprint 1024`, rules: { target: 1024 }, sprint: true, ...RACE },
  'sprint-2048': { title: msg`Sprint 2048`, rules: { target: 2048 }, sprint: true, ...RACE },
  daily: { title: msg`Daily`, rules: {}, screen: 'daily', contest: true, counts: true },
  loaded: { title: msg`Loaded`, rules: {}, screen: 'loaded', newGame: 'same-tiles' },
  practice: { title: msg`Practice`, rules: {}, screen: 'practice', newGame: 'same-board' },
};

export const PRESET_TITLES: Record<Variant['preset'], MessageDescriptor> = {
  classic: msg`Classic`,
  tally: msg`Tally`,
};

export const variantFields = {
  rows: wholeNumber(MIN_SIDE, MAX_SIDE),
  cols: wholeNumber(MIN_SIDE, MAX_SIDE),
  preset: v.picklist(PRESETS),
};

export function variantName({ rows, cols, preset }: Variant): string {
  return `${rows}x${cols}-${preset}`;
}

/** As in `4x4-classic`, with `+` and the mode's name after it for any mode but Classic. */
export function categoryName(category: Category): string {
  return variantName(category) + (category.mode === 'classic' ? '' : `+${category.mode}`);
}

export function rulesOf({ rows, cols, preset }: Variant): Rules {
  return createRules({ rows, cols, ...presets[preset] });
}

/** The category of a game with these rules in this mode, if the settings offer one. */
export function categoryOf(rules: Rules, mode: Mode): Category | undefined {
  const { rows, cols } = rules;
  return PRESETS.map((preset) => ({ rows, cols, preset, mode })).find((category) => {
    const offered = { ...rulesOf(category), ...MODES[mode].rules };
    return offered.target === rules.target && ruleSetName(offered) === ruleSetName(rules);
  });
}
