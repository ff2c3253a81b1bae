// A line is a row or a column, as powers of two, with 0 for an empty cell.

/** Pushes a line toward its first cell, in place. Tells whether anything moved. */
export function slideLine(cells: Uint8Array, first: number, step: number, length: number): boolean {
  let moved = false;
  let to = first - step;
  // The power at `to`, for as long as it may still merge.
  let ahead = 0;
  for (let from = first; from !== first + step * length; from += step) {
    const power = cells[from] ?? 0;
    if (power === 0) continue;
    cells[from] = 0;
    if (power === ahead) {
      cells[to] = power + 1;
      ahead = 0;
    } else {
      to += step;
      cells[to] = ahead = power;
    }
    moved ||= from !== to;
  }
  return moved;
}
