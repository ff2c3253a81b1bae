const DELAY_MS = 400;

export interface Schedule {
  /** Saves after the delay, or sooner if the player leaves. A save that is due is not put off. */
  readonly soon: () => void;
  /** Saves at once. */
  readonly now: () => void;
}

/** Calls back at these events of the window, and as the page hides or shows, until it is stopped. */
export function onPageEvents(types: string[], callback: (event: Event) => void): () => void {
  if (typeof document === 'undefined') return () => {};
  function listen(method: 'addEventListener' | 'removeEventListener'): void {
    for (const type of types) window[method](type, callback);
    document[method]('visibilitychange', callback);
  }
  listen('addEventListener');
  return () => listen('removeEventListener');
}

/** Calls back whenever the player may be leaving, until the returned function is called. */
export function onLeaving(callback: () => void): () => void {
  return onPageEvents(['blur', 'pagehide'], callback);
}

/** Decides when to save. It listens to the page only while a save is due, so it needs no clean-up. */
export function createSchedule(save: () => void): Schedule {
  let cancel: (() => void) | undefined;

  function now(): void {
    cancel?.();
    cancel = undefined;
    save();
  }

  function soon(): void {
    if (cancel) return;
    const timer = setTimeout(now, DELAY_MS);
    const stopListening = onLeaving(now);
    cancel = () => {
      clearTimeout(timer);
      stopListening();
    };
  }

  return { soon, now };
}
