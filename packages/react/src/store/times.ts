import type { Game } from '@2048/core';
import type { Entries } from './storage/entries.js';

const TIMES = ':times:v1';
/** This many of the latest times are kept, and of the older ones as many again: the longest games'. */
const MOST_TIMES = 12;

/** The time played in one game. */
export interface Time {
  /** When its clock first ran, which tells two tries at one seed apart. */
  readonly id: number;
  readonly seed: string;
  /** How far the game had come, as `length:score`. */
  readonly reached: string;
  readonly ms: number;
  /** Set while a countdown runs, since that goes on with the page closed or the game put aside. */
  readonly countdown?: { readonly since: number; readonly limitMs: number };
}

/** The times of a store's latest games: in storage where that works, and in memory in any case. */
export interface Times {
  /** The time of the try at this game's seed that was last begun or taken up. */
  latest(game: Game): Time | undefined;
  /** The time of the try that stopped where this game stands, or else the latest. */
  find(game: Game): Time | undefined;
  /**
   * Notes a time, and returns it with whatever another tab has added to it. It becomes the latest
   * only if it is new or `asLatest`, so that an idle tab cannot change which try is in play.
   */
  keep(time: Time, options?: { asLatest: boolean }): Time;
}

export function reachedBy({ length, state }: Game): string {
  return `${length}:${state.score}`;
}

function isTime(value: Partial<Time> | null): value is Time {
  const { since = 0, limitMs = 0 } = value?.countdown ?? {};
  return [value?.id, value?.ms, since, limitMs].every(Number.isFinite);
}

function withinLimit(times: readonly Time[]): Time[] {
  const longestFirst = times
    .slice(MOST_TIMES)
    .sort((a, b) => parseInt(b.reached, 10) - parseInt(a.reached, 10));
  const dropped = longestFirst.slice(MOST_TIMES);
  return times.filter((time) => !dropped.includes(time));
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

  const triesAt = (game: Game): Time[] => read().filter(({ seed }) => seed === `${game.seed}`);

  return {
    latest: (game) => triesAt(game)[0],

    find(game) {
      const tries = triesAt(game);
      return tries.find(({ reached }) => reached === reachedBy(game)) ?? tries[0];
    },

    keep(time, options) {
      const known = read().find(({ id }) => id === time.id);
      const merged = known && known.ms > time.ms ? { ...time, ms: known.ms } : time;
      times = withinLimit(
        known && !options?.asLatest
          ? times.map((other) => (other === known ? merged : other))
          : [merged, ...times.filter((other) => other !== known)],
      );
      try {
        const text = JSON.stringify(times);
        entries?.set(TIMES, text);
        if (entries) seen = text;
      } catch {
        // The time stays in memory. The game's own save reports full storage.
      }
      return merged;
    },
  };
}
