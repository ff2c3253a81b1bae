// An n-tuple network: a weight for each way to fill a row, a column or a 2×2 square of a small
// board. The sum of a board's weights estimates how many of the next hundred or so moves the game
// will last.
import { across } from './small-board.js';

interface Network {
  /** How many weights it has. */
  readonly count: number;
  /** The sum of the weights of a board that awaits its new tile. */
  readonly sum: (a: number, b: number, c: number) => number;
}

/** The largest power that a network knows. It reads any larger one as this. */
export function topPowerOf(width: number): number {
  return width === 3 ? 10 : 12;
}

/** A packed line's cells in another order, with none above the top power. */
function reorder(line: number, order: readonly number[], top: number): number {
  return order.reduceRight(
    (packed, cell) => (packed << 4) | Math.min((line >> (4 * cell)) & 0xf, top),
    0,
  );
}

/**
 * Each part of a board has a table of `places`: where the weight for each packed line is, in the list
 * of all weights. The search and the tuner keep weights in their own ways, so each says what table to
 * make of that, and how to read it.
 */
export function createNetwork<Table>(
  width: number,
  tableOf: (places: Int32Array) => Table,
  weightOf: (table: Table, line: number) => number,
): Network {
  const top = topPowerOf(width);
  let count = 0;

  /** Gives a part its places. A line shares one with its mirror image, whose cell order is given. */
  function place(mirror: readonly number[]): Int32Array {
    const straight = mirror.map((_, cell) => cell);
    const places = new Int32Array(16 ** mirror.length);
    for (let line = 0; line < places.length; line++) {
      const first = Math.min(reorder(line, straight, top), reorder(line, mirror, top));
      places[line] = first < line ? (places[first] ?? 0) : count++;
    }
    return places;
  }

  const wide = width === 4;
  const outerCol = tableOf(place([2, 1, 0]));
  const innerCol = tableOf(place([2, 1, 0]));
  const thirdCol = wide ? innerCol : outerCol;
  const outerRow = wide ? tableOf(place([3, 2, 1, 0])) : outerCol;
  const innerRow = wide ? tableOf(place([3, 2, 1, 0])) : innerCol;
  // A square is two cells of an outer row, and then the two beside them in the inner row.
  const corner = place(wide ? [0, 1, 2, 3] : [0, 2, 1, 3]);
  const firstSquare = tableOf(corner);
  const lastSquare = tableOf(
    corner.map((_, line) => corner[reorder(line, [1, 0, 3, 2], top)] ?? 0),
  );
  const secondSquare = wide ? tableOf(place([1, 0, 3, 2])) : lastSquare;

  function sum(a: number, b: number, c: number): number {
    const threeColumns =
      weightOf(outerRow, a) +
      weightOf(innerRow, b) +
      weightOf(outerRow, c) +
      weightOf(outerCol, across(a, b, c, 0)) +
      weightOf(innerCol, across(a, b, c, 4)) +
      weightOf(thirdCol, across(a, b, c, 8)) +
      weightOf(firstSquare, (a & 0xff) | ((b & 0xff) << 8)) +
      weightOf(firstSquare, (c & 0xff) | ((b & 0xff) << 8)) +
      weightOf(secondSquare, ((a >> 4) & 0xff) | ((b & 0xff0) << 4)) +
      weightOf(secondSquare, ((c >> 4) & 0xff) | ((b & 0xff0) << 4));
    if (width === 3) return threeColumns;
    return (
      threeColumns +
      weightOf(outerCol, across(a, b, c, 12)) +
      weightOf(lastSquare, (a >> 8) | (b & 0xff00)) +
      weightOf(lastSquare, (c >> 8) | (b & 0xff00))
    );
  }

  return { count, sum };
}
