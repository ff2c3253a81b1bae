import type { Game } from '@2048/core';
import type { Entries } from './storage/entries.js';

const TIMES = ':times:v1';
/** Enough for the game and every earlier one. */
const MOST_TIMES = 16;

/** The time played in one game. */
export interface Time {
  /** When its clock first ran, which tells two tries at one seed apart. */
  readonly id: number;
  readonly seed: string;
  /** How far the game had come. */
  readonly reached: string;
  readonly ms: number;
  /** Set while a countdown runs, since that goes on with the page closed. */
  readonly countdown?: { readonly since: number; readonly limitMs: number };
}

/** The times of a store's latest games: in storage where that works, and in memory in any case. */
export interface Times {
  find(game: Game): Time | undefined;
  /** Notes a time, and returns it with whatever another tab has added to it. */
  keep(time: Time): Time;
}

export function reachedBy({ length, state }: Game): string {
  return `${length}:${state.score}`;
}

function isTime(value: Partial<Time> | null): value is Time {
  const { since = 0, limitMs = 0 } = value?.countdown ?? {};
  return [value?.id, value?.ms, since, limitMs].every(Number.isFinite);
}

export function createTimes(entries: Entries | undefined): Times {
  let times: readonly Time[] = [];
  let seen = '';

  function read(): readonly Time[] {
    try {
      const text = entries?.get(TIMES) ?? '';
      if (text !== seen) {
        seen = text;
        const stored: Time[] = JSON.parse(text).filter(isTime);
        times = [...stored, ...times.filter(({ id }) => !stored.some((time) => time.id === id))];
      }
    } catch {
      // The times in memory will do. The game's own save reports blocked storage.
    }
    return times;
  }

  return {
    find(game) {
      const tries = read().filter(({ seed }) => seed === `${game.seed}`);
      return tries.find(({ reached }) => reached === reachedBy(game)) ?? tries[0];
    },

    keep(time) {
      const known = read().find(({ id }) => id === time.id);
      const merged = known && known.ms > time.ms ? { ...time, ms: known.ms } : time;
      times = [merged, ...times.filter(({ id }) => id !== time.id)].slice(0, MOST_TIMES);
      try {
        const text = JSON.stringify(times);
        entries?.set(TIMES, text);
        if (entries) seen = text;
      } catch {
        // Likewise for full storage.
      }
      return merged;
    },
  };
}
