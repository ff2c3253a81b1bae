import type { GameStore } from '@2048/react';
import * as v from 'valibot';
import { countGames } from '../statistics/counting.js';
import {
  categoryName,
  MODE_NAMES,
  MODES,
  rulesOf,
  variantFields,
  type GameChoice,
} from './modes.js';
import { refereeRace } from './races.js';
import { openSlot } from './slots.js';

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
  const { mode } = choice;
  const slot = categoryName(choice);
  const rules = { ...rulesOf(choice), ...MODES[mode].rules };
  return openSlot(slot, { rules }, (store) => {
    refereeRace(store, mode);
    countGames(store, slot, mode);
  });
}
