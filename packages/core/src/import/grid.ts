import { isSpacer, type Line } from './line.js';
import { isBlank, withoutLabels, withoutPadding } from './margins.js';
import { isSquare, type Table } from './table.js';

/** Whether bars stand around the rows, and not only between their cells. */
function hasBorders(rows: readonly Line[]): boolean {
  if (!rows.every(({ separator, cells }) => separator === '|' && cells[0] === '')) return false;
  const isRagged = rows.some(({ cells }) => cells.length !== rows[0]?.cells.length);
  return isRagged || rows.every(({ cells }) => cells.at(-1) === '');
}

/** The rows between one rule and the next. */
function bandsOf(lines: readonly Line[], bordered: boolean): Table[] {
  const bands: (readonly string[])[][] = [[]];
  for (const { kind, cells } of lines) {
    if (kind === 'rule') bands.push([]);
    if (kind === 'rule' || kind === 'blank') continue;
    bands.at(-1)?.push(bordered ? cells.slice(1, cells.at(-1) ? undefined : -1) : cells);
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

/** A Markdown table must have a header and a rule below it, which need not be rows of the board. */
function withoutMarkdownHeader(table: Table, hasRule: boolean): Table {
  const [header = [], second = [], ...rest] = table;
  const isShortRule = !hasRule && second.every((cell) => /^--?$/.test(cell));
  if (isSquare(table) || !(hasRule || isShortRule)) return table;
  const body = hasRule ? table.slice(1) : rest;
  if (isSquare([header, ...body])) return [header, ...body];
  return isBlank(header) && isSquare(body) ? body : table;
}

/** The cells of the lines that draw a board, without borders, rules, labels or padding. */
export function tableOf(lines: readonly Line[]): Table {
  const rows = lines.filter((line) => !isSpacer(line));
  const bordered = hasBorders(rows);
  const bands = bandsOf(lines, bordered);
  if (isRuled(bands)) {
    return withoutLabels(bands.map((band) => band.find((row) => !isBlank(row)) ?? band[0] ?? []));
  }
  const table = withoutLabels(bands.flat());
  const hasHeaderRule = bands.length === 2 && bands[0]?.length === 1;
  const body = rows[0]?.separator === '|' ? withoutMarkdownHeader(table, hasHeaderRule) : table;
  return bordered ? body : withoutPadding(body);
}
