/** Tells a search when its time is up. */
export class Clock {
  expired = false;
  readonly #deadline: number;
  #work = 0;

  constructor(timeMs: number) {
    this.#deadline = performance.now() + timeMs;
  }

  /** Counts work, in cells scored, and tells whether time is up. The time is slow to read. */
  spend(work: number): boolean {
    this.#work -= work;
    if (this.#work < 0) {
      this.#work = 4096;
      this.expired = performance.now() >= this.#deadline;
    }
    return this.expired;
  }
}
