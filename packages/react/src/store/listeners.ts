import type { GameChange } from './state.js';

type Listener = (change: GameChange) => void;

export interface Listeners {
  readonly add: (listener: Listener) => () => void;
  /** Makes a change by calling `apply`, and tells of it once every earlier change has been told. */
  tell(change: GameChange, apply: () => void): void;
}

export function createListeners(): Listeners {
  const listeners = new Set<Listener>();
  const queue: GameChange[] = [];

  return {
    add(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    tell(change, apply) {
      // A change that a listener or subscriber makes is told by the loop that is already running.
      if (queue.push(change) > 1) return apply();

      // One that throws must not keep the others from hearing.
      const errors: unknown[] = [];
      function attempt(work: () => void): void {
        try {
          work();
        } catch (error) {
          errors.push(error);
        }
      }

      attempt(apply);
      for (const next of queue)
        for (const listener of Array.from(listeners))
          if (listeners.has(listener)) attempt(() => listener(next));
      queue.length = 0;
      if (errors.length > 0) throw errors[0];
    },
  };
}
