import type { Game } from '@2048/core';
import type { GameStore } from '../store/state.js';
import { ask, type Coach } from './coach.js';

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, ms);
    signal.addEventListener('abort', end);
    function end(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', end);
      resolve();
    }
  });
}

/**
 * Plays the coach's moves until the game pauses or ends, or the controller aborts, which it does as
 * soon as anyone else changes the game. The settings are read anew for each move.
 */
export async function autoplay(
  store: GameStore,
  settings: () => { coach: Coach; speed: number },
  controller: AbortController,
): Promise<void> {
  const { signal } = controller;
  if (signal.aborted) return;
  const { assist, move, listen, refresh } = store.getState();
  /** Set while autoplay itself changes this game. A change to any other is someone else's. */
  let actingOn: Game | undefined;

  const stopListening = listen(({ before, cause }) => {
    if (before !== actingOn || cause === 'load') controller.abort();
  });
  signal.addEventListener('abort', stopListening);

  while (!signal.aborted && store.getState().game.status === 'playing') {
    const { coach, speed } = settings();
    // The wait is a real timer even at top speed, which gives the page its turn.
    const [direction] = await Promise.all([
      ask(coach, store.getState().game.state, signal),
      wait(1000 / speed, signal),
    ]);
    if (!direction || signal.aborted) return;

    // News from another tab aborts here, before that player's game can be marked as assisted.
    refresh();
    if (signal.aborted) return;
    actingOn = store.getState().game;
    assist();
    actingOn = store.getState().game;
    const moved = !signal.aborted && move(direction);
    actingOn = undefined;
    if (!moved) return;
  }
}
