// A slot's name says which games it keeps. Names are stored, so they never change.

import { createGame, ruleSetName, type Game, type Rules } from '@2048/core';
import type { GameStoreOptions } from '@2048/react';
import { seedOf, today } from './days.js';
import { ALL_MODES, MODES, rulesOf, type Category, type Mode } from './modes.js';

/** The tiles and rules of a challenge. */
export interface Deal {
  readonly seed: string;
  readonly rules: Rules;
  readonly mode: Mode;
}

export function storageKeyOf(slot: string): string {
  return `2048:game:${slot}`;
}

/** As in `challenge:4x4-2048-0.1-merges-"seed"`, with `+` and any mode but Classic before the seed. */
export function challengeSlot({ seed, rules, mode }: Deal): string {
  const name = ruleSetName(rules).replace('-', `-${rules.target}-`);
  return `challenge:${mode === 'classic' ? name : `${name}+${mode}`}-${JSON.stringify(seed)}`;
}

export function isChallenge(slot: string): boolean {
  return slot.startsWith('challenge:');
}

export function modeOf(slot: string): Mode {
  const [name = ''] = slot.split('-"');
  return ALL_MODES.find((mode) => name === mode || name.endsWith(`+${mode}`)) ?? 'classic';
}

/** The reverse of `categoryName`, which also names the slot of the player's own game. */
export function categoryNamed(name: string): Category {
  const [rows = 0, cols = 0] = name.split('x').map((side) => parseInt(side, 10));
  return { rows, cols, preset: name.includes('tally') ? 'tally' : 'classic', mode: modeOf(name) };
}

/** How a slot deals its games. A challenge's slot needs one of them, for its seed and rules. */
export function optionsOf(slot: string, sample?: Game): GameStoreOptions {
  const mode = modeOf(slot);
  const { screen, rules, newGame, contest } = MODES[mode];
  const options = { storageKey: storageKeyOf(slot), undo: !contest, newGame };
  // Not `seed`, which would put yesterday's game aside while it can still be finished.
  if (mode === 'daily') return { ...options, game: createGame({ seed: seedOf(today()) }) };
  if (screen) return options;
  if (isChallenge(slot))
    return { ...options, seed: sample?.seed, rules: sample?.state.rules, newGame: 'same-tiles' };
  return { ...options, rules: { ...rulesOf(categoryNamed(slot)), ...rules } };
}
