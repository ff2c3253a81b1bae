// What the play-outs' player likes in a board. It keeps its largest tile top left, with the top row
// as its anchor, so a board is turned that way before it is played.

/** What a line is to the player. Rows are read from the left, and columns from the top. */
export type LineRole = 'anchor' | 'second' | 'later' | 'column';

/** What a line loses for the height of its tiles, and for each step up or down along it. */
const PENALTIES: Readonly<Record<LineRole, { mass: number; rise: number; fall: number }>> = {
  anchor: { mass: 1, rise: 15, fall: 0 },
  // The second row runs back the other way, which makes the snake.
  second: { mass: 4, rise: 2, fall: 7 },
  later: { mass: 30, rise: 4, fall: 4 },
  column: { mass: 0, rise: 13, fall: 0 },
};
const EMPTY = 120;
/** For two equal neighbours, times their power. */
const PAIR = 160;
/** These two are times the height of the tile in the corner. */
const CORNER = 34;
const LOCKED_ANCHOR = 3;

/** A large tile matters more than its power says, and less than its face value. */
const HEIGHTS = Int32Array.from({ length: 128 }, (_, power) => power * power * Math.sqrt(power));

export function likeLine(
  cells: ArrayLike<number>,
  first: number,
  step: number,
  length: number,
  role: LineRole,
): number {
  const { mass, rise, fall } = PENALTIES[role];
  const firstHeight = HEIGHTS[cells[first] ?? 0] ?? 0;
  let liking = 0;
  let canSlide = false;
  let lastHeight = firstHeight;
  let lastTile = 0;
  for (let index = 0; index < length; index++) {
    const power = cells[first + index * step] ?? 0;
    const height = HEIGHTS[power] ?? 0;
    const climb = height - lastHeight;
    liking -= mass * height + (climb > 0 ? rise * climb : -fall * climb);
    if (power === 0 || power === lastTile) {
      liking += power === 0 ? EMPTY : PAIR * power;
      canSlide = true;
    }
    lastHeight = height;
    lastTile = power || lastTile;
  }
  if (role !== 'anchor') return liking;
  return liking + (canSlide ? CORNER : CORNER + LOCKED_ANCHOR) * firstHeight;
}

/** How much the player likes a board, as a whole number. */
export function likeBoard(cells: ArrayLike<number>, rows: number, cols: number): number {
  let liking = likeLine(cells, 0, 1, cols, 'anchor') + likeLine(cells, cols, 1, cols, 'second');
  for (let row = 2; row < rows; row++) liking += likeLine(cells, row * cols, 1, cols, 'later');
  for (let col = 0; col < cols; col++) liking += likeLine(cells, col, cols, rows, 'column');
  return liking;
}
