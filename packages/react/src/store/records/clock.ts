/** The time played in one game. A `Timer` starts and stops it. */
export interface Clock {
  /** The milliseconds that had been played at `since`, or in all while it is stopped. */
  readonly ms: number;
  /** Set while it runs, in milliseconds since 1970. */
  readonly since?: number;
  /** The game ends when this much time has been played. */
  readonly limitMs?: number;
  /** The game ends at this moment, in milliseconds since 1970. */
  readonly endsAt?: number;
  /** Nothing stops it but the end of the game. */
  readonly realTime?: boolean;
}

/** A `Timer` looks at the clock each second. After a longer gap than this, the device has slept. */
const LONGEST_GAP_MS = 2000;

/** A countdown or a race goes on with nobody looking. Any other clock counts only play. */
export function runsUnattended({ limitMs, realTime }: Clock): boolean {
  return !!(limitMs ?? realTime);
}

/** The clock with `ms` brought up to date. */
export function advance(clock: Clock): Clock {
  const { ms, since, limitMs = Infinity } = clock;
  if (since === undefined) return clock;
  const now = Date.now();
  const longest = runsUnattended(clock) ? limitMs - ms : LONGEST_GAP_MS;
  return { ...clock, ms: ms + Math.max(0, Math.min(now - since, longest)), since: now };
}

/** The milliseconds until the game must end. Infinity if it has no limit or deadline. */
export function timeLeft(clock: Clock): number {
  const { ms, limitMs = Infinity, endsAt = Infinity } = advance(clock);
  return Math.min(limitMs - ms, endsAt - Date.now());
}
