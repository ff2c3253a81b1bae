/** The time is slow to read, so it is read only after this much work: tens of microseconds. */
const WORK_PER_CHECK = 1024;

/** Tells a search when its time is up. */
export class Clock {
  /** The time was up when it was last read. */
  expired = false;
  readonly #start = performance.now();
  readonly #timeMs: number;
  #work = 0;

  constructor(timeMs: number) {
    this.#timeMs = timeMs;
  }

  hasUsed(share: number): boolean {
    return performance.now() - this.#start >= share * this.#timeMs;
  }

  /** Counts work, where scoring one cell without tables is 1, and tells whether the time is up. */
  spend(work: number): boolean {
    this.#work += work;
    if (this.#work >= WORK_PER_CHECK) {
      this.#work = 0;
      this.expired ||= this.hasUsed(1);
    }
    return this.expired;
  }
}
