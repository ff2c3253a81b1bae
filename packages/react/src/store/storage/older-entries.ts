// Reads the entries that were written before a game had a record. docs/saves.md lists them.
import type { Game } from '@2048/core';
import { idOfSave, withGame, type GameRecord } from '../records/record.js';
import { parseJson, type ScopedStorage } from './scoped-storage.js';

const REPLACED = ':replaced';
const EARLIER = ':earlier:v1';
const TIMES = ':times:v1';
export const OLDER_RULES = ':rules:v1';
export const OLDER_ENTRIES = [REPLACED, EARLIER, TIMES, OLDER_RULES, ':actions:v1'];

interface Time {
  /** When the clock first ran. */
  readonly id: number;
  readonly seed: string;
  /** How far the game had come, as `length:score`. */
  readonly reached: string;
  readonly ms: number;
  readonly countdown?: { readonly since: number; readonly limitMs: number };
}

/** The saves of the earlier games, latest first. The first release kept only the one in `REPLACED`. */
export function olderSaves({ get }: ScopedStorage): string[] {
  const listed = get(EARLIER).split('\n');
  return (listed.includes(get(REPLACED)) ? listed : [get(REPLACED), ...listed]).filter(Boolean);
}

/** A record for a bare save, with the time of the try that stopped there, or else of its seed's latest. */
export function recordOfSave({ key, get }: ScopedStorage, save: string, game: Game): GameRecord {
  const tries = [parseJson<Time[]>(get(TIMES))]
    .flat()
    .filter((time) => game.length > 0 && time?.seed === `${game.seed}` && time.ms >= 0);
  const reached = `${game.length}:${game.state.score}`;
  const {
    id = 0,
    ms = 0,
    countdown,
  } = tries.find((time) => time?.reached === reached) ?? tries[0] ?? {};
  const startedAt = Math.floor(id);
  const times = { startedAt, playedAt: startedAt + ms, clock: { ms, ...countdown } };
  return withGame({ id: idOfSave(key + save), ...times, edits: [], save }, game);
}
