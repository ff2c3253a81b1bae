/** What the benchmark reads from a page. */
interface Window {
  /** How many presses have changed the board. */
  moves: number;
  /** Milliseconds from each key press to the end of the first frame that showed it. */
  latencies: number[];
  /** The original game's drawing. */
  HTMLActuator?: { prototype: { actuate: (...drawn: unknown[]) => void } };
}
