import type { Table } from '../reading.js';
import { isSquare, usualLength } from '../table.js';
import { isSpacer, type Line } from './classify.js';
import { isBlank, withoutBlanks, withoutLabels, withoutPadding } from './margins.js';

/** Whether bars stand around the rows, and not only between their cells. */
export function hasBorders(lines: readonly Line[]): boolean {
  const rows = lines.filter((line) => !isSpacer(line));
  const open = rows.filter(({ separator, cells }) => separator !== '|' || cells[0] || cells.at(-1));
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  // The bars may as well divide a square whose outer columns are empty.
  const isSquareAsItIs = rows.length === usualLength(rows.map(({ cells }) => cells));
  if (isSquareAsItIs && !has(/^\| /) && (open.length > 0 || has(/\|\|/))) return false;
  // A rule that begins with no corner has no border to meet.
  if ((isSquareAsItIs || open.length > 0) && has(/^\s*-+\+/)) return false;
  // One row that lacks a border is a faulty row.
  return open.length < Math.min(2, rows.length);
}

/** The rows between one rule and the next. */
function bandsOf(lines: readonly Line[]): Table[] {
  const bordered = hasBorders(lines);
  const bands: (readonly string[])[][] = [[]];
  for (const { kind, cells } of lines) {
    if (kind === 'rule') bands.push([]);
    if (kind === 'rule' || kind === 'blank') continue;
    bands
      .at(-1)
      ?.push(bordered ? cells.slice(cells[0] ? 0 : 1, cells.at(-1) ? undefined : -1) : cells);
  }
  return bands.filter((band) => band.length > 0);
}

/** Whether each band is one row of the board, however many lines high. */
function isRuled(bands: readonly Table[]): boolean {
  return (
    (bands.length > 2 || bands[0]?.length === bands[1]?.length) &&
    bands.every((band) => band.filter((row) => !isBlank(row)).length <= 1)
  );
}

function isDashes(row: readonly string[] = []): boolean {
  return row.length > 0 && row.every((cell) => /^--?$/.test(cell));
}

/** A Markdown table must have a header and a rule below it, which need not be rows of the board. */
function withoutMarkdownHeader(table: Table, hasRule: boolean): Table {
  if (isSquare(table)) return table;
  const [first = [], ...rest] = table;
  // A rule as short as `|-|-|` reads as a row of empty cells.
  const isUnderWords = isDashes(first) && !rest.flat().some((cell) => isDashes([cell]));
  if (isUnderWords && isSquare(rest)) return rest;
  if (!hasRule && !isDashes(rest[0])) return table;
  const body = hasRule ? rest : rest.slice(1);
  if (isSquare([first, ...body])) return [first, ...body];
  return isBlank(first) && isSquare(body) ? body : table;
}

/** The cells of the lines that draw a board, without borders, rules or labels. */
export function cellsOf(lines: readonly Line[]): Table {
  const bands = bandsOf(lines);
  if (isRuled(bands)) {
    return withoutLabels(bands.map((band) => band.find((row) => !isBlank(row)) ?? band[0] ?? []));
  }
  const table = withoutLabels(bands.flat());
  const hasBars = lines.some(({ separator }) => separator === '|');
  const hasHeaderRule = bands.length === 2 && bands[0]?.length === 1;
  return hasBars ? withoutMarkdownHeader(table, hasHeaderRule) : table;
}

/** Those cells without padding, where no border or rule shows how far the board reaches. */
export function tableOf(lines: readonly Line[]): Table {
  const isDrawn = hasBorders(lines) || isRuled(bandsOf(lines));
  return (isDrawn ? withoutBlanks : withoutPadding)(cellsOf(lines));
}
