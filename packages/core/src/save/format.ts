import { hash, type Seed } from '../rules/random.js';
import type { Rules } from '../rules/rules.js';

export const FORMAT = '2048-save';
export const VERSION = 1;

/** The first position, where the seed and rules alone do not give it. */
export interface Start {
  /** Row by row, with 0 for an empty cell. */
  readonly values: readonly number[];
  readonly ids: readonly number[];
  readonly score: number;
  readonly moveCount: number;
  readonly won: boolean;
  readonly random: number;
  readonly nextId: number;
}

/** The fields of a save, as docs/saves.md describes them. */
export interface Save {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly rules: Rules;
  readonly seed: Seed;
  readonly start: Start | null;
  readonly length: number;
  readonly position: number;
  readonly score: number;
  readonly undos: number;
  readonly playingOn: boolean;
  readonly custom: boolean;
  readonly assisted: boolean;
  readonly moves: string;
}

/** Covers every field, in order of name, so that a database may reorder the keys or the spacing. */
export function checksumOf(save: Save): string {
  const names = [save, save.rules, save.start ?? {}].flatMap(Object.keys).sort();
  return (hash(JSON.stringify(save, names)) >>> 0).toString(16);
}
