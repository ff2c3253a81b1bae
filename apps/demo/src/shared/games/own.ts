import type { GameStore } from '@2048/react';
import * as v from 'valibot';
import { countGames } from '../statistics/counting.js';
import { MODE_NAMES, MODES, nameOf, rulesOf, variantFields, type GameChoice } from './modes.js';
import { openSlot } from './slots.js';

/** As in `4x4-classic`, with `+` and the mode's name after it for any mode but Classic. */
function ownSlot(choice: GameChoice): string {
  return [nameOf(choice), choice.mode].join('+').replace(/\+classic$/, '');
}

const choiceShape = v.object({ ...variantFields, mode: v.picklist(MODE_NAMES) });

/** The choice whose game a slot keeps, if it keeps one of the player's own. */
export function choiceIn(slot: string): GameChoice | undefined {
  const [, rows, cols, preset, mode = 'classic'] =
    /^(\d+)x(\d+)-(\w+)(?:\+(.+))?$/.exec(slot) ?? [];
  const choice = { rows: Number(rows), cols: Number(cols), preset, mode };
  return v.is(choiceShape, choice) ? choice : undefined;
}

/** The player's own game. Each size, rule set and mode keeps one. */
export function openOwn(choice: GameChoice): GameStore {
  const slot = ownSlot(choice);
  const rules = { ...rulesOf(choice), ...MODES[choice.mode].rules };
  return openSlot(slot, { rules }, (store) => countGames(store, slot));
}
