// The terms follow Robert Xiao's 2048-ai. The weights come from self-play on 4×4.
const EMPTY = 500;
const MERGE = { edge: 650, inner: 2000 };
const DISORDER = { edge: 270, inner: 340 };
/** By how many walls the cell touches. */
const MASS = [108, 74, 139];
const LOSS = 700;

function curve(exponent: number): Float64Array {
  return Float64Array.from({ length: 128 }, (_, power) => power ** exponent);
}

/** By a tile's power: how much it counts in mass and disorder, and how much in a merge. */
const heights = curve(2.6);
const gains = curve(0.5);

/** How promising a row or column looks, as a whole number. A board scores the sum of them all. */
export function scoreLine(
  cells: Uint8Array,
  first: number,
  step: number,
  length: number,
  onEdge: boolean,
): number {
  let score = 0;
  let rise = 0;
  let fall = 0;
  let merges = 0;
  let lastTile = 0;
  let lastHeight = heights[cells[first] ?? 0] ?? 0;
  for (let index = 0; index < length; index++) {
    const power = cells[first + index * step] ?? 0;
    const height = heights[power] ?? 0;
    if (height > lastHeight) rise += height - lastHeight;
    else fall += lastHeight - height;
    lastHeight = height;
    if (power === 0) {
      score += EMPTY;
      continue;
    }
    const walls = Number(onEdge) + Number(index === 0 || index === length - 1);
    score -= (MASS[walls] ?? 0) * height;
    if (power === lastTile) merges += gains[power] ?? 0;
    lastTile = power;
  }
  score += merges * (onEdge ? MERGE.edge : MERGE.inner);
  score -= Math.min(rise, fall) * (onEdge ? DISORDER.edge : DISORDER.inner);
  return Math.round(score);
}

export function scoreBoard(cells: Uint8Array, rows: number, cols: number): number {
  let score = 0;
  for (let row = 0; row < rows; row++) {
    score += scoreLine(cells, row * cols, 1, cols, row === 0 || row === rows - 1);
  }
  for (let col = 0; col < cols; col++) {
    score += scoreLine(cells, col, cols, rows, col === 0 || col === cols - 1);
  }
  return score;
}

/** What a lost game scores, in a search from a board with this score and these tiles. */
export function scoreLoss(score: number, powers: readonly number[]): number {
  // It grows with the largest tile, as the penalties do, so that a messy board still beats it.
  return Math.round(score - LOSS * (heights[Math.max(...powers) + 1] ?? 0));
}
