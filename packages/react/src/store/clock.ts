import type { Game } from '@2048/core';
import { internalsOf, latestGame } from './create-store.js';
import type { GameChange, GameStore } from './state.js';
import { createSchedule, onLeaving } from './storage/schedule.js';
import { createTimes, reachedBy, type Time } from './times.js';

const SAVE_DELAY_MS = 1000;

/** What one `Timer` asks of the clock. */
interface Hold {
  /** The time at which the clock ends the game. Infinity counts up. */
  readonly limitMs: number;
  readonly paused: boolean;
}

/** The time played in a store's game. It runs only while something holds it, as a `Timer` does. */
export interface Clock {
  read(): number;
  /** Lets it run until the returned function is called. */
  hold(hold: Hold): () => void;
  /** Tells of each second, and when it starts, stops or turns to another game. */
  subscribe(listener: () => void): () => void;
}

function isInPlay({ length, status }: Game): boolean {
  return length > 0 && status === 'playing';
}

function createClock(store: GameStore): Clock {
  const internals = internalsOf.get(store);
  const times = createTimes(internals?.entries);
  const schedule = createSchedule(update, SAVE_DELAY_MS);
  const holds = new Set<Hold>();
  const listeners = new Set<() => void>();
  let { game } = store.getState();
  let time: Time | undefined;
  /** While the clock runs: since when `time` has not been brought up to date, and the limit. */
  let run: Time['countdown'];
  let alarm: ReturnType<typeof setTimeout> | undefined;

  function read(): number {
    const ms = time?.ms ?? 0;
    if (!run) return ms;
    return Math.max(ms, Math.min(ms + Date.now() - run.since, run.limitMs));
  }

  /** Adds the present run to the time, and stops. */
  function stop(): void {
    time &&= { id: time.id, seed: time.seed, reached: reachedBy(game), ms: read() };
    run = undefined;
    clearTimeout(alarm);
  }

  /** Times another game from now on. A countdown that was left running in it has gone on. */
  function takeUp(next: Game, itsTime: Time | undefined): void {
    game = next;
    time = game.length > 0 ? itsTime : undefined;
    run = isInPlay(game) ? time?.countdown : undefined;
  }

  /** Notes the time of a game that is left. A countdown goes on, so that Bring back is no pause. */
  function putAside(): void {
    const limitMs = run?.limitMs ?? Infinity;
    stop();
    const countdown = limitMs < Infinity ? { since: Date.now(), limitMs } : undefined;
    if (time) times.keep({ ...time, countdown });
  }

  /** Starts or stops the clock to suit the game, the holds and the page, and notes the time. */
  function update(): void {
    stop();
    const limits = [...holds].flatMap((hold) => (hold.paused ? [] : hold.limitMs));
    const limitMs = Math.min(...limits);
    const countsDown = limitMs < Infinity;
    const since = Date.now();
    if (limits.length > 0 && game.length > 0) {
      // The fraction tells apart two games that begin in one millisecond.
      time ??= { id: since + Math.random(), seed: `${game.seed}`, reached: reachedBy(game), ms: 0 };
      if (isInPlay(game) && (countsDown || !document.hidden)) run = { since, limitMs };
    }
    time &&= times.keep({ ...time, countdown: countsDown ? run : undefined });
    tick();
  }

  function tick(): void {
    // The time is added up each second, so that setting the system clock back gains no more than that.
    if (run) {
      const { limitMs } = run;
      stop();
      run = { since: Date.now(), limitMs };
    }
    listeners.forEach((listener) => listener());
    if (!run) return;
    const ms = read();
    if (ms >= run.limitMs) endUnlessChanged(game);
    else alarm = setTimeout(tick, Math.min(1000 - (ms % 1000), run.limitMs - ms));
  }

  /** A tab that has slept may find another game in storage, whose time is not up. */
  function endUnlessChanged(timed: Game): void {
    if (latestGame(store) === timed) store.getState().end();
  }

  function follow({ cause, after }: GameChange): void {
    if (cause === 'load' && internals?.autosave.hasUnsaved() === false) {
      // Another tab made this change, and has stored the time of the game that it is playing.
      const theirs = times.latest(after);
      if (after.length === 0 || theirs?.id !== time?.id) takeUp(after, theirs);
    } else if (cause === 'load' || cause === 'restart') {
      putAside();
      takeUp(after, times.find(after));
      time &&= times.keep(time, { asLatest: true });
    }
    game = after;
    // A move in mid-game needs only saving, unless the time ran out and the alarm is late.
    const goesOn = run && cause === 'move' && isInPlay(after) && read() < run.limitMs;
    if (goesOn) schedule.soon();
    else update();
  }

  takeUp(game, times.find(game));
  store.getState().listen(follow);

  return {
    read,
    hold(hold) {
      const stopListening = onLeaving(() => update());
      holds.add(hold);
      update();
      return () => {
        stopListening();
        holds.delete(hold);
        schedule.now();
      };
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

const clocks = new WeakMap<GameStore, Clock>();

/** A store's one clock, which is made on first use. */
export function clockOf(store: GameStore): Clock {
  const clock = clocks.get(store) ?? createClock(store);
  clocks.set(store, clock);
  return clock;
}

/** The milliseconds played in a store's game, as its `Timer` has counted them. */
export function timePlayed(store: GameStore): number {
  return clockOf(store).read();
}
