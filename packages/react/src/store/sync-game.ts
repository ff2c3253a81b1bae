import {
  isTouched,
  parseGame,
  reduce,
  ruleSetName,
  serializeGame,
  toBoard,
  type Game,
} from '@2048/core';
import { latestGame } from './create-store.js';
import type { GameStore } from './state.js';
import { createSchedule, onLeaving } from './storage/schedule.js';

const LONGEST_RETRY_MS = 60_000;

/** Where a host keeps a player's game. A promise that rejects or hangs is tried again. */
export interface Backend {
  /** The text that `save` was last given, or null if there is none. */
  load(options: { signal: AbortSignal }): Promise<string | null>;
  /** `sequence` grows with each call, so that a server can refuse a request that comes late. */
  save(text: string, options: { signal: AbortSignal; sequence: number }): Promise<unknown>;
  /** Hears each failure. The game plays on. */
  onError?(error: Error): void;
  /** The least time between saves, and before the first retry. Default 2000. */
  throttleMs?: number;
  /** How long a load or a save may take. Default 10000. */
  timeoutMs?: number;
}

/** Rejects at the time limit, even if the work pays its signal no heed. */
function within<Value>(
  timeoutMs: number,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const signal = AbortSignal.timeout(timeoutMs);
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    Promise.resolve(work(signal)).then(resolve, reject);
  });
}

function describePosition(game: Game, position: number): string {
  const { state } = reduce(game, { type: 'seek', to: position });
  const { rules, score, moveCount } = state;
  const start = [game.seed, game.custom, ruleSetName(rules), rules.target];
  return JSON.stringify([start, toBoard(state), score, moveCount]);
}

/** Whether `later` is `game` itself, as it stands or further on. */
function leadsTo(game: Game, later: Game): boolean {
  const { length, undos, assisted, ended } = game;
  return (
    length <= later.length &&
    undos <= later.undos &&
    (!assisted || later.assisted) &&
    (!ended || (later.ended && length === later.length)) &&
    describePosition(game, length) === describePosition(later, length)
  );
}

/**
 * Of two games the longer goes on, and the other joins the earlier games. An older copy of one game
 * does not: it would push real games off the list, and Bring back would undo an end for free.
 */
function takeUp(store: GameStore, theirs: Game): void {
  const { load, forget } = store.getState();
  const ours = latestGame(store);
  if (leadsTo(theirs, ours)) return;
  load(theirs);
  // Loading ours again leaves theirs among the earlier games.
  if (ours.length > theirs.length) load(ours);
  else if (isTouched(ours) && leadsTo(ours, theirs)) forget(ours);
}

/**
 * Keeps a store's game in a backend, until the returned function is called, which also saves.
 * Nothing is saved until a load has succeeded, so a game in the backend is never overwritten unseen.
 */
export function syncGame(store: GameStore, backend: Backend): () => void {
  const { throttleMs = 2000, timeoutMs = 10_000 } = backend;
  const schedule = createSchedule(saveIfIdle, throttleMs);
  let loaded = false;
  let stopped = false;
  /** The text of the latest save, unless that has failed. */
  let sent: string | null = null;
  let sequence = 0;
  let underWay = 0;
  let failures = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function report(message: string, cause: unknown): void {
    backend.onError?.(new Error(message, { cause }));
  }

  function tryAgain(work: () => Promise<void>): void {
    const delayMs = Math.min(throttleMs * 2 ** failures++, LONGEST_RETRY_MS);
    clearTimeout(retry);
    if (!stopped) retry = setTimeout(() => void work(), delayMs);
  }

  async function load(): Promise<void> {
    try {
      sent = await within(timeoutMs, (signal) => backend.load({ signal }));
    } catch (error) {
      tryAgain(load);
      return report('The game could not be loaded.', error);
    }
    if (stopped) return;
    const result = sent ? parseGame(sent) : undefined;
    if (result?.ok === false)
      return report(
        `${result.error.message} It is left as it is, and nothing is saved.`,
        result.error,
      );
    if (result) takeUp(store, result.game);
    loaded = true;
    failures = 0;
    schedule.soon();
  }

  /** A save that is under way schedules the next one when it ends. */
  function saveIfIdle(): void {
    if (underWay === 0) void save();
  }

  async function save(): Promise<void> {
    const { game } = store.getState();
    const nothingYet = !sent && sequence === 0 && !isTouched(game);
    if (!loaded || nothingYet) return;
    const text = serializeGame(game);
    if (text === sent) return;
    sent = text;
    sequence = Math.max(sequence + 1, Date.now());
    underWay++;
    clearTimeout(retry);
    try {
      await within(timeoutMs, (signal) => backend.save(text, { signal, sequence }));
      failures = 0;
      if (!stopped) schedule.soon();
    } catch (error) {
      sent = null;
      tryAgain(save);
      report('The game could not be saved.', error);
    } finally {
      underWay--;
    }
  }

  const stopListening = store.getState().listen(() => {
    // After a failure, the retry saves whatever has been played meanwhile.
    if (failures === 0) schedule.soon();
  });
  // A page that is closing cannot wait for a save under way. `sequence` keeps the two in order.
  const stopWatching = onLeaving(({ type }) => {
    if (type !== 'blur') void save();
  });
  void load();

  return () => {
    stopped = true;
    stopListening();
    stopWatching();
    clearTimeout(retry);
    void save();
    loaded = false;
  };
}
