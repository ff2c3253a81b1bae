import type { Position } from '../reading.js';
import { Refused } from '../refusals.js';
import { isValid } from '../text/cell.js';
import { scoreAround, type Line } from '../text/lines.js';
import { readScore } from '../text/score.js';

/** Reads GNOME 2048's save: `rows cols`, the rows, and the score. */
export function readGnome(lines: readonly Line[]): Position | null {
  const [header, ...body] = lines.filter(({ kind }) =>
    ['row', 'single', 'doubtful'].includes(kind),
  );
  if (!header || !/^[1-9]\d? +[1-9]\d?$/.test(header.text.trim())) return null;
  const [rows = 0, cols = 0] = header.cells.map(Number);
  const score = body.at(-1)?.kind === 'single' ? body.pop()?.cells[0] : undefined;
  const table = body.map(({ cells }) => cells);
  const fits = table.length === rows && table.some(({ length }) => length === cols);

  if (score === undefined) {
    // With no score below it, `2 2` or `4 2` is the top row of a board two cells wide.
    const isTopRow = cols === 2 && isValid(String(rows));
    return fits && !isTopRow ? { table, score: scoreAround(lines) } : null;
  }
  if (fits) return { table, score: readScore(score) };
  if (body.some(({ kind }) => kind === 'row')) throw new Refused('wrong-size', { rows, cols });
  return null;
}
