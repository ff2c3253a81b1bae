import { valueOf } from './cell.js';
import { isSpacer, type Line } from './line.js';
import { Refused } from './refusals.js';
import { readScore } from './score.js';
import type { Reading } from './table.js';

/** Reads GNOME 2048's `rows cols`, rows and score. Null if the lines are not of that form. */
export function readGnome(lines: readonly Line[]): Reading | null {
  const [header, ...body] = lines.filter((line) => !isSpacer(line) && line.kind !== 'caption');
  if (!header || !/^[1-9]\d? +[1-9]\d?$/.test(header.text)) return null;
  const [rows = 0, cols = 0] = header.cells.map(Number);
  const score = body.at(-1)?.kind === 'single' ? body.pop()?.cells[0] : undefined;
  const table = body.map(({ cells }) => cells);
  const fits = table.length === rows && table.some(({ length }) => length === cols);

  if (score === undefined) {
    // With no score below it, `2 2` or `4 2` is the top row of a board two cells wide.
    const isTopRow = cols === 2 && valueOf(String(rows)) !== null;
    return fits && !isTopRow ? { table } : null;
  }
  if (fits) return { table, score: readScore(score) };
  if (body.some(({ kind }) => kind === 'row')) throw new Refused('wrong-size', { rows, cols });
  return null;
}
