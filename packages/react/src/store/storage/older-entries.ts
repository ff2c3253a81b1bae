// Reads the entries that were written before a game had a record. docs/saves.md lists them.
import type { Game } from '@2048/core';
import { createRecord, idOfSave, saveOf, type GameRecord } from '../records/record.js';

export const OLDER_RULES = ':rules:v1';
export const OLDER_TIMES = ':times:v1';
const REPLACED = ':replaced';
const EARLIER = ':earlier:v1';
export const OLDER_GAMES = [REPLACED, EARLIER];
export const OLDER_ENTRIES = [...OLDER_GAMES, OLDER_RULES, OLDER_TIMES, ':actions:v1'];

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
export function olderSaves(get: (suffix: string) => string): string[] {
  const listed = get(EARLIER).split('\n');
  return (listed.includes(get(REPLACED)) ? listed : [get(REPLACED), ...listed]).filter(Boolean);
}

/** A record for a bare save, with the time of the try that stopped there, or else of its seed's latest. */
export function recordOfSave(game: Game, times: unknown): GameRecord {
  const record = createRecord(game, idOfSave(saveOf(game)));
  const tries = [times]
    .flat()
    .filter((time): time is Time => Object(time).seed === `${game.seed}` && Object(time).ms >= 0);
  const reached = `${game.length}:${game.state.score}`;
  const time = tries.find((each) => each.reached === reached) ?? tries[0];
  if (!time || game.length === 0) return record;
  const { id, ms, countdown } = time;
  const startedAt = Math.floor(id);
  return { ...record, startedAt, playedAt: startedAt + ms, clock: { ms, ...countdown } };
}
