import { createRules, presets, type Rules } from '@2048/core';
import type { Theme } from '@2048/react';
import type { Format } from '../storage/ledger.js';
import { fields, flag, integer, oneOf } from '../storage/shape.js';

export const MIN_SIDE = 2;
export const MAX_SIDE = 10;
export const PRESETS = ['classic', 'tally'] as const;
export const THEMES: readonly Theme[] = ['auto', 'light', 'dark', 'mint', 'console'];
export const LANGUAGES = ['auto', 'en', 'zh'] as const;
export const ANIMATIONS = ['off', 'slow', 'normal', 'fast'] as const;
export const PACES = ['slow', 'steady', 'fast', 'max'] as const;

/** A size and a rule set. Each has its own game and its own statistics. */
export interface Variant {
  readonly rows: number;
  readonly cols: number;
  readonly preset: (typeof PRESETS)[number];
}

export interface Settings extends Variant {
  readonly theme: Theme;
  readonly animation: (typeof ANIMATIONS)[number];
  readonly undo: boolean;
  readonly directionButtons: boolean;
  readonly language: (typeof LANGUAGES)[number];
  /** How fast autoplay moves. */
  readonly pace: (typeof PACES)[number];
}

export const SLIDE_MS: Record<Settings['animation'], number> = {
  off: 0,
  slow: 200,
  normal: 100,
  fast: 60,
};

export const variantFields = {
  rows: integer(MIN_SIDE, MAX_SIDE),
  cols: integer(MIN_SIDE, MAX_SIDE),
  preset: oneOf(PRESETS),
};

export const settingsFormat: Format<Settings> = {
  key: '2048:settings',
  version: 1,
  shape: fields<Settings>({
    ...variantFields,
    theme: oneOf(THEMES),
    animation: oneOf(ANIMATIONS),
    undo: flag,
    directionButtons: flag,
    language: oneOf(LANGUAGES),
    pace: oneOf(PACES),
  }),
  empty: {
    rows: 4,
    cols: 4,
    preset: 'classic',
    theme: 'auto',
    animation: 'normal',
    undo: true,
    directionButtons: false,
    language: 'auto',
    pace: 'steady',
  },
};

export function nameOf({ rows, cols, preset }: Variant): string {
  return `${rows}x${cols}-${preset}`;
}

export function rulesOf({ rows, cols, preset }: Variant): Rules {
  return createRules({ rows, cols, ...presets[preset] });
}

/** The variant that has these rules, if the settings offer one. */
export function variantOf({ rows, cols, target, fourChance, scoring }: Rules): Variant | undefined {
  return PRESETS.map((preset) => ({ rows, cols, preset })).find((variant) => {
    const rules = rulesOf(variant);
    return rules.target === target && rules.fourChance === fourChance && rules.scoring === scoring;
  });
}
