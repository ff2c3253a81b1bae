import type { Table } from '../reading.js';
import { isBlank, isSquare } from '../table.js';

/** Whether cells count up from 0 or 1. Such a count holds a 1, so it is never a row of tiles. */
function isCount(cells: readonly string[]): boolean {
  const first = cells[0] === '0' ? 0 : 1;
  return cells.length > 1 && cells.every((cell, index) => cell === String(first + index));
}

/** Drops a data frame's row and column numbers, or a list's bullets, from around a square. */
export function withoutNumbering(table: Table): Table {
  const [top = [], ...rest] = table;
  const body = isCount(top.filter(Boolean)) ? rest : table;
  const isBulleted = body.every((row) => row.lastIndexOf('-') === 0);
  const hasLabels = isBulleted || isCount(body.map(([first = '']) => first));
  const inner = hasLabels ? body.map((row) => row.slice(1)) : body;
  return isSquare(inner) ? inner : table;
}

/** A rule as short as `|-|-|` reads as a row of empty cells. */
function isShortRule(row: readonly string[]): boolean {
  return row.filter(Boolean).length > 1 && row.every((cell) => /^:?-{0,2}:?$/.test(cell));
}

/** Drops a Markdown table's short rule, and then its blank header, if that leaves a square. */
export function withoutHeader(table: Table, hasLongRule: boolean): Table {
  const [top = [], second = [], ...rest] = table;
  const hasShortRule = !hasLongRule && isShortRule(second);
  const body = hasShortRule ? rest : [second, ...rest];
  const isBlankHeader = isBlank(top) && (hasLongRule || hasShortRule);
  // A header of names was a caption, and has left its rule at the top.
  const isRuleOfNames = isShortRule(top) && !body.join().includes('-');
  const square = [table, [top, ...body], isBlankHeader || isRuleOfNames ? body : []].find(isSquare);
  // A rule with a colon is no row, whatever the shape.
  const isSureRule = second.join().includes(':') && second.length === top.length;
  return square ?? (isSureRule ? [top, ...body] : table);
}
