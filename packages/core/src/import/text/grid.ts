// Turns the rows of a text into a table, without their borders, headings and spare cells.
import type { Doubt, Position, Table } from '../reading.js';
import { isBlank, isEven, isList, isSquare, sideOf, transpose } from '../table.js';
import { isCount, isMark } from './cell.js';
import type { Line } from './lines.js';

/** No program leaves so many spaces between two cells. */
const WIDEST_GAP = 8;

function isDash(cell: string): boolean {
  return /^(?:--?|•)$/.test(cell);
}

/** Drops row and column numbers, or bullets, from around a square. */
function withoutHeadings(table: Table): Table {
  const [top = []] = table;
  const body = isCount(top[0] ? top : top.slice(1)) ? table.slice(1) : table;
  const firsts = body.map(([first = '']) => first);
  const isBulleted =
    firsts.every(isDash) &&
    body.flat().filter(isDash).length === body.length &&
    body.flat().includes('0');
  const inner = isBulleted || isCount(firsts) ? body.map((row) => row.slice(1)) : body;
  return isSquare(inner) ? inner : table;
}

/** Drops the separator that follows every row but the last, or the last cell of a one-line list. */
function withoutLastSeparators(table: Table): Table {
  const closed = table.map((cells) => (cells.at(-1) ? cells : cells.slice(0, -1)));
  if (table.length === 1) return Number.isInteger(Math.sqrt(table.flat().length)) ? table : closed;
  const isSure = sideOf(closed) > 0 || closed.flat().some(isMark);
  return !isEven(table) && isEven(closed) && isSure ? closed : table;
}

/** One line for each row of a grid that has a rule between all its rows. Null for any other text. */
function ruledRows(lines: readonly Line[]): Line[] | null {
  const bands: Line[][] = [[]];
  for (const line of lines) {
    if (line.kind === 'rule') bands.push([]);
    else if (line.kind === 'row') bands.at(-1)?.push(line);
  }
  const tall = bands.filter((band) => band.length > 0);
  const filled = tall.map((band) => band.filter(({ cells }) => !isBlank(cells)));
  const isRegular = tall.length > 1 && isEven(tall) && filled.every(({ length }) => length < 2);
  return isRegular
    ? tall.flatMap((band, row) => filled[row]?.[0] ?? band[band.length >> 1] ?? [])
    : null;
}

/** Drops blank rows from the ends of a tall table, until it is square. */
function cropped(table: Table): Table {
  const side = table[0]?.length ?? 0;
  const isFilled = table.map((row) => !isBlank(row));
  const end = Math.max(side, isFilled.lastIndexOf(true) + 1);
  return table.slice(Math.min(isFilled.indexOf(true), end - side), end);
}

/** A table without its spare cells, and whether that is the only way to read its blanks. */
function withoutSpareCells(table: Table): [table: Table, isSure: boolean] {
  const dropBlank = (rows: Table): Table => rows.filter((row) => !isBlank(row));
  const filled = transpose(dropBlank(transpose(dropBlank(table))));
  const cells = filled.flat();
  if (cells.length === table.flat().length) return [table, true];
  const isFull = !cells.includes('');
  // Where empty cells are spelt out, blanks are spare. So are those around 16 tiles.
  if (isFull && cells.some(isMark) && !isSquare(table)) return [filled, cells.length > 4];
  if (isFull && cells.length === 16) return [filled, cells.some(isMark) || !isSquare(table)];
  if (isSquare(table)) {
    const hasSpareCorner = isBlank(table.at(-1) ?? []) && table.every((row) => !row.at(-1));
    return [table, !cells.some(isMark) && !(table.length === 5 && hasSpareCorner)];
  }
  if (isFull && isList(filled)) return [filled, false];
  return [transpose(cropped(transpose(cropped(table)))), false];
}

/** Whether rows of nothing but tiles and spaces leave room for a blank cell or a blank row. */
function hasRoom(rows: readonly Line[]): boolean {
  const text = rows.map(({ body }) => body.replace(/^ *\||\| *$/g, '')).join('\n');
  if (/[|,;\t]/.test(text)) return false;
  // A column is as wide as a gap and the longer of the tiles beside it.
  const width = [...text.matchAll(/(\S+)( +)(?=(\S+))/g)].reduce(
    (least, [, left = '', gap = '', right = '']) =>
      Math.min(least, gap.length + Math.max(left.length, right.length)),
    WIDEST_GAP,
  );
  const indents = new Set(rows.map(({ body }) => body.search(/\S/)));
  const isTyped = indents.size === 1 && /\S \S/.test(text) && !/\S {3,}\S/.test(text);
  const height = (rows.at(-1)?.number ?? 0) - (rows[0]?.number ?? 0) + 1;
  return height > rows.length || (!isTyped && text.includes(' '.repeat(width)));
}

/** The doubt about a board that is not square: it may be two boards, or have lost or gained a line. */
function doubtOfShape(rows: readonly Line[], table: Table, drawn: string): Doubt | undefined {
  const cols = table[0]?.length ?? 0;
  const gaps = rows.map(({ number }, row) => number - (rows[row - 1]?.number ?? number));
  // A Markdown table has a rule under its first row alone.
  const usual = rows[0]?.body.includes('|') ? 2 : 1;
  const odd = gaps.findIndex((gap, row) => row > usual && gap !== gaps[usual]);
  const hasDashedLine = [table, transpose(table)].some((lines) =>
    isSquare(lines.filter((cells) => !cells.every(isDash))),
  );
  const isSideBySide = table.length > 2 && cols >= 2 * table.length && /\S {2,}\S| \| /.test(drawn);
  const isMixed = table.flat().includes('') && table.flat().some(isMark);
  if (odd < 0 && !isMixed && !hasDashedLine && !isSideBySide) return undefined;
  const cause = odd === cols || isSideBySide ? 'second-board' : 'unclear-edges';
  return { cause, details: { line: rows[Math.max(odd, 0)]?.number ?? 1 } };
}

/** The table in the lines from a board's first row to its last. `isFramed` if a rule is above them. */
export function gridOf(lines: readonly Line[], isFramed: boolean): Position {
  const ruled = ruledRows(lines);
  const rows = ruled ?? lines.filter(({ kind }) => kind === 'row');
  const written = rows.map(({ cells }) => cells);
  const hasBorders = rows.every(
    ({ cells, body }) => /[|[]/.test(body) && !cells[0] && !cells.at(-1),
  );
  const inside = hasBorders ? written.map((cells) => cells.slice(1, -1)) : written;
  const hasMarks = inside.flat().some(isMark);
  const headless = withoutHeadings(withoutLastSeparators(inside));
  if (!isEven(headless)) return { table: headless };

  const isDrawn = (ruled && hasBorders) || rows.length === 1;
  const [table, isSure] = isDrawn ? [headless, true] : withoutSpareCells(headless);
  const doubt: Doubt = { cause: 'unclear-edges', details: { line: rows[0]?.number ?? 1 } };
  // With no frame, `|2|4|` may be four cells, of which the outer two are blank.
  if (hasBorders && !isFramed && !hasMarks && isSquare(written)) return { table: written, doubt };
  // Four cells between borders may be the top of a grid that is cut off.
  if (hasBorders && table.flat().length === 4 && rows.length === 1) return { table, doubt };
  const isPlain = hasMarks || sideOf(table) >= 4;
  if (!isSure || (!isPlain && hasRoom(rows))) return { table, doubt };
  if (isSquare(table) || isList(table)) return { table };
  const drawn = lines.filter(({ kind }) => !ruled || kind === 'rule').map(({ text }) => text);
  return { table, doubt: doubtOfShape(rows, table, drawn.join('\n')) };
}
