import * as v from 'valibot';
import { MODE_NAMES, variantFields, type GameChoice } from './modes.js';
import { openedSlots } from './slots.js';

/** A challenge's slot ends in its quoted seed. In any other key, a colon begins the store's own suffix. */
const SLOT_KEY = /^2048:game:([^:]+|challenge:.+")$/s;

const choiceShape = v.object({ ...variantFields, mode: v.picklist(MODE_NAMES) });

/** The choice whose game a slot keeps, if it keeps one of the player's own. */
export function choiceIn(slot: string): GameChoice | undefined {
  const [, rows, cols, preset, mode = 'classic'] =
    /^(\d+)x(\d+)-(\w+)(?:\+(.+))?$/.exec(slot) ?? [];
  const choice = { rows: Number(rows), cols: Number(cols), preset, mode };
  return v.is(choiceShape, choice) ? choice : undefined;
}

/** All that this site has in storage, which is nothing where that is blocked. */
export function storedEntries(): Map<string, string> {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith('2048:'));
    return new Map(keys.map((key) => [key, localStorage.getItem(key) ?? '']));
  } catch {
    return new Map();
  }
}

/** Every slot that is stored, or has been opened in this visit. */
export function slotsInUse(): string[] {
  const stored = [...storedEntries().keys()].flatMap((key) => SLOT_KEY.exec(key)?.[1] ?? []);
  return [...openedSlots(), ...stored];
}
