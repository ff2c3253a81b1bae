// Runs the clock of a store's game, for the `Timer`s that show it.
import { isFinished } from '@2048/core';
import { advance, timeLeft, type Clock } from './records/clock.js';
import type { GameStore } from './state.js';
import { onLeaving } from './storage/schedule.js';

/** What one `Timer` asks of the clock. */
type Timing = Pick<Clock, 'limitMs' | 'endsAt' | 'realTime'>;

export interface Timers {
  /** Counts a `Timer` in, until the returned function is called. */
  add(timing: Timing): () => void;
  /** Tells of each second, and when the clock starts, stops or turns to another game. */
  subscribe(listener: () => void): () => void;
}

function least(values: readonly (number | undefined)[]): number | undefined {
  const found = Math.min(...values.map((value) => value ?? Infinity));
  return found < Infinity ? found : undefined;
}

function strictest(timings: readonly Timing[]): Timing {
  return {
    limitMs: least(timings.map(({ limitMs }) => limitMs)),
    endsAt: least(timings.map(({ endsAt }) => endsAt)),
    realTime: timings.some(({ realTime }) => realTime) || undefined,
  };
}

function createTimers(store: GameStore): Timers {
  const mounted = new Set<Timing>();
  const listeners = new Set<() => void>();
  let alarm: ReturnType<typeof setTimeout> | undefined;
  /** The game on the board when a `Timer` last said what it asks. */
  let askedFor: string | undefined;

  function shouldRun({ limitMs, realTime }: Clock): boolean {
    const { game, paused } = store.getState();
    if (game.length === 0 || game.ended) return false;
    if (limitMs) return realTime || !paused;
    if (realTime) return !isFinished(game);
    return mounted.size > 0 && !paused && !document.hidden && game.status === 'playing';
  }

  /** Brings the clock up to date, starts or stops it, and ends a game whose time is up. */
  function update(asked?: Timing): void {
    const { record, game, setClock } = store.getState();
    const endsAt = asked?.endsAt ?? record.clock.endsAt;
    const wound = { ...advance(record.clock), ...(!game.ended && asked), endsAt };
    const clock = { ...wound, since: shouldRun(wound) ? Date.now() : undefined };
    setClock(clock);
    listeners.forEach((listener) => listener());

    clearTimeout(alarm);
    const left = timeLeft(clock);
    if (game.ended) return;
    if (left <= 0) return endIfTimeIsUp();
    const untilNextSecond = clock.endsAt ? left % 1000 || 1000 : 1000 - (clock.ms % 1000);
    const isWatched = clock.since !== undefined || clock.endsAt;
    if (isWatched && (mounted.size > 0 || left < Infinity))
      alarm = setTimeout(update, Math.min(untilNextSecond, left));
  }

  function endIfTimeIsUp(): void {
    // A tab that has slept may find another game in storage, whose time is not up.
    store.getState().refresh();
    const { record, game, end } = store.getState();
    // A host's new deal comes a moment before its new deadline. The store refuses any move meanwhile.
    const isDealtLate =
      record.id !== askedFor && record.startedAt >= (record.clock.endsAt ?? Infinity);
    const awaitsDeadline = isDealtLate && game.length === 0;
    if (timeLeft(record.clock) <= 0 && !awaitsDeadline) end();
  }

  function updateAndSave(): void {
    update();
    store.getState().flush();
  }

  store.getState().listen(({ cause, after, record }) => {
    const isMidGame = cause === 'move' && after.status === 'playing';
    if (isMidGame && record.clock.since !== undefined) return;
    const isOtherGame = cause === 'load' || cause === 'restart';
    if (!isOtherGame || mounted.size === 0) return update();
    // A game that comes with a deadline keeps it.
    const asked = strictest([...mounted]);
    update({ ...asked, endsAt: record.clock.endsAt ?? asked.endsAt });
  });
  store.subscribe(({ paused }, before) => !paused !== !before.paused && updateAndSave());

  return {
    add(timing) {
      const stopListening = onLeaving(updateAndSave);
      mounted.add(timing);
      askedFor = store.getState().record.id;
      update(strictest([...mounted]));
      return () => {
        stopListening();
        mounted.delete(timing);
        updateAndSave();
      };
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

const timersOfStores = new WeakMap<GameStore, Timers>();

/** The timers of a store, which share its one clock. */
export function timersOf(store: GameStore): Timers {
  const timers = timersOfStores.get(store) ?? createTimers(store);
  timersOfStores.set(store, timers);
  return timers;
}

/** The milliseconds played in a store's game, as its `Timer` has counted them. */
export function timePlayed(store: GameStore): number {
  return advance(store.getState().record.clock).ms;
}
