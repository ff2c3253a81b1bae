import type { Table } from '../reading.js';
import { isBlank, isEven, isSquare, isUsual, usualLength } from '../table.js';
import { withoutHeader, withoutNumbering } from './headings.js';
import { isSpacer, type Line } from './lines.js';

export interface Grid {
  /** The cells, without borders, rules or headings. */
  readonly table: Table;
  /** Borders or rules show how far the board reaches. */
  readonly isDrawn: boolean;
}

/** Whether bars stand around the rows, and not only between their cells. */
function hasBorders(lines: readonly Line[]): boolean {
  const rows = lines.filter((line) => !isSpacer(line));
  const table = rows.map(({ cells }) => cells);
  const barred = rows.filter(({ text }) => text.includes('|'));
  const hasTile = (col: number): boolean =>
    barred.some(({ cells }) => /\d/.test(cells.at(col) ?? ''));
  if (!barred.some(({ text }) => /\|.*\|/.test(text)) || hasTile(0)) return false;
  // `|2||4` and `---+---` are how a board with no borders is drawn. Its outer columns may be empty.
  const barsTouch = barred.some(({ text }) => text.includes('||'));
  const looksOpen = barsTouch || lines.some(({ text }) => /^ *-+\+/.test(text));
  if (!looksOpen) return !hasTile(-1) || !isEven(table);
  // Borders would leave a table three wide with one column.
  const isBoardAsItIs =
    isUsual(table) || (isSquare(table) && !barsTouch) || usualLength(table) === 3;
  return !hasTile(-1) && !isBoardAsItIs;
}

/** The rows between one rule and the next. */
function bandsOf(lines: readonly Line[], isBordered: boolean): Table[] {
  const bands: (readonly string[])[][] = [[]];
  for (const { kind, cells } of lines) {
    const inside = cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1);
    if (kind === 'rule') bands.push([]);
    else if (kind !== 'blank') bands.at(-1)?.push(isBordered ? inside : cells);
  }
  return bands.filter((band) => band.length > 0);
}

export function gridOf(lines: readonly Line[]): Grid {
  const isBordered = hasBorders(lines);
  const bands = bandsOf(lines, isBordered);
  // In a ruled grid, all that lies between two rules is one row, however many lines high.
  const isRegular = bands.length > 2 || bands[0]?.length === bands[1]?.length;
  if (isRegular && bands.every((band) => band.filter((row) => !isBlank(row)).length < 2)) {
    const rows = bands.map((band) => band.reduce((row, next) => (isBlank(next) ? row : next)));
    return { table: withoutNumbering(rows), isDrawn: true };
  }
  const table = withoutNumbering(bands.flat());
  const hasBars = lines.some(({ text }) => text.includes('|'));
  const hasHeaderRule = bands.length === 2 && bands[0]?.length === 1;
  return { table: hasBars ? withoutHeader(table, hasHeaderRule) : table, isDrawn: isBordered };
}
