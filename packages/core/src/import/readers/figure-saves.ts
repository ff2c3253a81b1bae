// Saves that hold nothing but figures. Their signature is how many stand on each line.
import { readScore } from '../position.js';
import type { Position } from '../reading.js';
import { Refused } from '../refusals.js';
import { sideOf } from '../table.js';
import { accountFor } from '../text/captions.js';
import { isNumber, isTile } from '../text/cell.js';
import { isPlain, type Line } from '../text/rows.js';

type Save = Position | null;
type Figures = readonly (readonly string[])[];

function loneIn(cells: readonly string[] | undefined): string | undefined {
  return cells?.length === 1 ? cells[0] : undefined;
}

/** GNOME 2048: `rows cols`, the rows, and the score. */
function readGnome([size = [], ...body]: Figures): Save {
  if (!/^[1-9]\d?,[1-9]\d?$/.test(size.join())) return null;
  const [rows = 0, cols = 0] = size.map(Number);
  const score = loneIn(body.at(-1));
  const table = score === undefined ? body : body.slice(0, -1);
  const fits = table.length === rows && table.some(({ length }) => length === cols);
  // With no score below it, `2 2` or `4 2` is the top row of a board two cells wide.
  if (score === undefined) return fits && !(cols === 2 && isTile(`${rows}`)) ? { table } : null;
  if (fits) return { table, score: readScore(score) };
  if (table.some(({ length }) => length > 2)) throw new Refused('wrong-size', { rows, cols });
  return null;
}

/** `2048.board`, of a Java exercise: the side, the score, and the rows. */
function readBoardFile([side, second, ...table]: Figures): Save {
  const score = loneIn(second);
  const isSquare = table.length > 2 && sideOf(table) === table.length;
  const fits = score !== undefined && isSquare && loneIn(side) === `${table.length}`;
  return fits ? { table, score: readScore(score) } : null;
}

/** bfontaine/term2048: all cells on one line, and the score on the next. */
function readTerm2048([cells = [], second, ...more]: Figures): Save {
  const score = loneIn(second);
  const fits = score !== undefined && more.length === 0 && sideOf([cells]) > 0;
  return fits ? { table: [cells], score: readScore(score) } : null;
}

export function readFigureSave(lines: readonly Line[]): Position | null {
  const used = lines.filter((line) => isPlain(line) && !line.label && line.cells.some(isNumber));
  // These programs write spaces, and a spreadsheet pads their short lines.
  const figures = used.map(({ cells }) => cells.slice(0, cells.findLastIndex(Boolean) + 1));
  if (!figures.flat().every((cell) => /^-?\d+$/.test(cell))) return null;
  const save = readGnome(figures) ?? readBoardFile(figures) ?? readTerm2048(figures);
  const isUsed = new Set(used);
  const captions = lines.filter((line) => !isUsed.has(line));
  return save && accountFor(captions, save);
}
