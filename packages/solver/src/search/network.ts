// An n-tuple network: a weight for each way to fill a row, a column or a 2×2 square of a small
// board. The sum of a board's weights estimates how many of the next hundred or so moves the game
// will last.
import { across } from './small-board.js';

/** The parts of a board that have weights. Mirror images share theirs. */
type Part =
  | 'outerRow'
  | 'innerRow'
  | 'outerCol'
  | 'innerCol'
  | 'thirdCol'
  | 'firstSquare'
  | 'secondSquare'
  | 'lastSquare';

interface Layout {
  /** How many weights there are. */
  readonly count: number;
  /** For each part, packed as a line, the place of its weight. */
  readonly places: Readonly<Record<Part, Int32Array>>;
}

/** The sum of the weights of a board that awaits its new tile. */
type Network = (a: number, b: number, c: number) => number;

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

export function layoutOf(width: number): Layout {
  const top = topPowerOf(width);
  let count = 0;

  /** The place of each filling's weight. `mirror` is the order in which the cells mean the same. */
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
  const [outerCol, innerCol] = [place([2, 1, 0]), place([2, 1, 0])];
  const [outerRow, innerRow] = wide
    ? [place([3, 2, 1, 0]), place([3, 2, 1, 0])]
    : [outerCol, innerCol];
  // A square is two cells of an outer row, and then the two beside them in the inner row.
  const firstSquare = place(wide ? [0, 1, 2, 3] : [0, 2, 1, 3]);
  const lastSquare = firstSquare.map(
    (_, line) => firstSquare[reorder(line, [1, 0, 3, 2], top)] ?? 0,
  );
  const secondSquare = wide ? place([1, 0, 3, 2]) : lastSquare;
  const thirdCol = wide ? innerCol : outerCol;

  const places = {
    outerRow,
    innerRow,
    outerCol,
    innerCol,
    thirdCol,
    firstSquare,
    secondSquare,
    lastSquare,
  };
  return { count, places };
}

/**
 * The one list of a board's parts. The search and the tuner hold weights in tables of their own, so
 * each gives its `tableOf` a part, and the `weightOf` a packed line in such a table.
 */
export function sumOverParts<Table>(
  width: number,
  tableOf: (part: Part) => Table,
  weightOf: (table: Table, line: number) => number,
): Network {
  const outerRow = tableOf('outerRow');
  const innerRow = tableOf('innerRow');
  const outerCol = tableOf('outerCol');
  const innerCol = tableOf('innerCol');
  const thirdCol = tableOf('thirdCol');
  const firstSquare = tableOf('firstSquare');
  const secondSquare = tableOf('secondSquare');
  const lastSquare = tableOf('lastSquare');

  return (a, b, c) => {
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
  };
}

/** For speed, each part has a table of the weights themselves, with mirror images written out. */
export function createNetwork(width: number, weights: readonly number[]): Network {
  const { places } = layoutOf(width);
  return sumOverParts(
    width,
    (part) => Int8Array.from(places[part], (place) => weights[place] ?? 0),
    (table, line) => table[line] ?? 0,
  );
}
