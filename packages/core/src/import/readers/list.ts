import type { Position } from '../reading.js';
import { hasSquareCount, toSquare } from '../table.js';
import { ensureNoHiddenBlanks } from '../text/hidden-blanks.js';
import { isSpacer, type Line } from '../text/classify.js';
import { scoreAround } from '../text/lines.js';

/** Reads one cell a line. A word among them counts as a cell, so that it is refused by place. */
export function readList(lines: readonly Line[]): Position | null {
  const count = (...kinds: Line['kind'][]): number =>
    lines.filter(({ kind }) => kinds.includes(kind)).length;
  if (count('single') <= 2 * count('row', 'doubtful')) return null;

  const holdsCells = ({ kind }: Line): boolean => kind === 'single' || kind === 'row';
  const list = lines.slice(lines.findIndex(holdsCells), lines.findLastIndex(holdsCells) + 1);
  const cells = list
    .filter((line) => !isSpacer(line))
    .flatMap((line) => (holdsCells(line) ? line.cells.filter(Boolean) : [line.text.trim()]));
  const isTitled = cells[0] === '2048' && list[1] && isSpacer(list[1]);
  const table = toSquare(isTitled && hasSquareCount(cells.slice(1)) ? cells.slice(1) : cells);
  ensureNoHiddenBlanks(list);
  return { table, score: scoreAround(lines) };
}
