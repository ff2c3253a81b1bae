import { createRules, presets, type Rules } from '@2048/core';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import * as v from 'valibot';
import { wholeNumber } from '../storage/format.js';

export const MIN_SIDE = 2;
export const MAX_SIDE = 10;
export const PRESETS = ['classic', 'tally'] as const;
export const MODE_NAMES = ['classic'] as const;

/** A size and a rule set. Each has its own game and its own statistics. */
export interface Variant {
  readonly rows: number;
  readonly cols: number;
  readonly preset: (typeof PRESETS)[number];
}

/** What picks one of the player's own games. */
export interface GameChoice extends Variant {
  readonly mode: (typeof MODE_NAMES)[number];
}

interface Mode {
  readonly title: MessageDescriptor;
  /** What the mode adds to a variant's rules. */
  readonly rules: Partial<Rules>;
}

export const MODES: Record<GameChoice['mode'], Mode> = {
  classic: { title: msg`Classic`, rules: {} },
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
