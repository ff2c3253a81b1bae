import type { Table } from '../reading.js';
import { isEven, usualLength } from '../table.js';
import { isSpacer, type Line } from './lines.js';
import { countMarks, isBlank, withoutHeader, withoutNumbering } from './margins.js';

/** Whether bars stand around the rows, and not only between their cells. */
function hasBorders(lines: readonly Line[]): boolean {
  const rows = lines.filter((line) => !isSpacer(line));
  const table = rows.map(({ cells }) => cells);
  const barred = rows.filter(({ separator }) => separator === '|').map(({ cells }) => cells);
  const hasTile = (col: number): boolean => barred.some((row) => /\d/.test(row.at(col) ?? ''));
  if (hasTile(0) || barred.every(([first]) => first)) return false;
  // Bars that touch, or a rule with no corner, may only divide a board whose outer columns are empty.
  const isOpen = lines.some(({ text }) => /\|\||^\s*-+\+/.test(text));
  // They do if that gives a square, if borders would leave one column, or if a tile stands beyond them.
  const width = usualLength(table);
  const isSquareAsItIs = table.length === width && (width === 4 || countMarks(table) === 0);
  if (isOpen && (isSquareAsItIs || width === 3 || hasTile(-1))) return false;
  return !isEven(table) || !hasTile(-1);
}

/** The cells without borders, rules or headings, and whether those show how far the board reaches. */
export function gridOf(lines: readonly Line[]): [table: Table, isDrawn: boolean] {
  const isBordered = hasBorders(lines);
  const between: (readonly string[])[][] = [[]];
  for (const { kind, cells } of lines) {
    const inside = cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1);
    if (kind === 'rule') between.push([]);
    else if (kind !== 'blank') between.at(-1)?.push(isBordered ? inside : cells);
  }
  const bands = between.filter((band) => band.length > 0);
  // In a ruled grid, all that lies between two rules is one row, however many lines high.
  const filled = bands.map((band) => band.filter((row) => !isBlank(row)));
  const isRegular = bands.length > 2 || bands[0]?.length === bands[1]?.length;
  if (isRegular && filled.every(({ length }) => length < 2)) {
    return [withoutNumbering(bands.map((band, at) => filled[at]?.[0] ?? band[0] ?? [])), true];
  }
  const table = withoutNumbering(bands.flat());
  const hasBars = lines.some(({ separator }) => separator === '|');
  const hasHeaderRule = bands.length === 2 && bands[0]?.length === 1;
  return [hasBars ? withoutHeader(table, hasHeaderRule) : table, isBordered];
}
