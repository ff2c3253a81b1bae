// Finds the board in a text, and accounts for every other line. docs/imports.md gives the rules.
import type { Doubt, Position, Table } from '../reading.js';
import { commonest, isList, sideOf, toTable, usualLength } from '../table.js';
import { cellsOf, isCount, isMark, isNumber } from './cell.js';
import { gridOf } from './grid.js';
import { givesOtherSize, isFaintlyLikeRow, isLikeRow, runIn } from './leftovers.js';
import type { Line } from './lines.js';
import { scoreIn } from './score.js';

/** A board, and the lines that it was read from. */
export interface Found extends Position {
  readonly used: readonly Line[];
}

function unclear({ number }: Line): Doubt {
  return { cause: 'unclear-line', details: { line: number } };
}

/** The rows that share the commonest label, which is mostly none. Lone figures count only in a list. */
function rowsIn(lines: readonly Line[]): Line[] {
  const labelOf = ({ label }: Line): string => label.trim().replace(/\d+|\b[a-j]\b/gi, '0');
  const widthOf = ({ cells }: Line): number => cells.length - (cells.at(-1) ? 0 : 1);
  const all = lines.filter(({ kind }) => kind === 'row');
  // A `2048` that is set apart is a title, unless a list needs it.
  const [top, second] = all;
  const isTitle = top?.text.trim() === '2048' && second?.number !== top.number + 1;
  const rows = isTitle && !Number.isInteger(Math.sqrt(all.length)) ? all.slice(1) : all;
  const label = commonest(
    rows.flatMap((row) => row.cells.filter(isNumber).map(() => labelOf(row))),
  );
  const alike = rows.filter((row) => labelOf(row) === label);
  if (alike.filter((row) => widthOf(row) > 1).length * 3 < alike.length) return alike;
  const isWide = alike.map(({ cells }) => cells.length > 1);
  const wide = alike.slice(isWide.indexOf(true), isWide.lastIndexOf(true) + 1);
  // The first row may have a label of its own, as in `My board: 2 0 0`, if it completes a square.
  const above = lines[lines.findIndex((line) => line === wide[0]) - 1];
  return above?.label && wide[1] && widthOf(above) === wide.length + 1 ? [above, ...wide] : wide;
}

/** Rows among words, as in `first row 2 0 4`, are worth a draft. */
function readWordedRows(lines: readonly Line[]): Found | null {
  const used = lines.filter((line) => runIn(line).length > 2);
  const table = used.map((line) => runIn(line).slice(used[1] ? -used.length : 0));
  return used[0] && sideOf(table) > 2 ? { table, used, doubt: unclear(used[0]) } : null;
}

/** Reads rows, a grid or a list of cells. Null if the text has none. */
export function readRows(lines: readonly Line[]): Found | null {
  const used = rowsIn(lines);
  const [first, last] = [used[0], used.at(-1)];
  if (!first || !last) return readWordedRows(lines);
  const isUsed = new Set(used);
  const span = lines.slice(lines.indexOf(first), lines.indexOf(last) + 1);
  const isFramed = lines.slice(0, lines.indexOf(first)).some(({ kind }) => kind === 'rule');
  const drawing = span.filter((line) => isUsed.has(line) || line.kind === 'rule');
  const { table, doubt } = gridOf(drawing, isFramed);

  const stray = span.find((line) => !isUsed.has(line) && ['caption', 'row'].includes(line.kind));
  if (stray && doubt?.cause !== 'second-board') return { table, used, doubt: unclear(stray) };
  // A label may explain a few tiles, as in `Sizes: 2 4 8 16`.
  const isExplained = last.label && sideOf(table) < 4 && !table.flat().some(isMark);
  return { table, used, doubt: isExplained ? unclear(first) : doubt };
}

/** Cuts a list into the rows of a square, or into those of the nearest square as a draft. */
function squared(position: Position): Position {
  if (!isList(position.table)) return position;
  const cells = position.table.flat();
  const side = Math.round(Math.sqrt(cells.length));
  const table = toTable(cells, side).slice(0, side);
  const isExplained = position.doubt?.cause === 'unclear-line';
  if (isExplained || (side > 1 && side * side === cells.length)) return { ...position, table };
  return { ...position, table, doubt: { cause: 'not-square', details: { count: cells.length } } };
}

/** The draft of a board that is not square, with the lines that it seems to have missed. */
function withMissed({ table, used }: Found, missed: readonly Line[]): Table {
  const width = usualLength(table);
  return missed.reduceRight((rows: Table, line) => {
    const cells = cellsOf(line.text).length === width ? cellsOf(line.text) : runIn(line);
    const at = used.filter(({ number }) => number < line.number).length;
    return cells.length < Math.min(2, width)
      ? rows
      : [...rows.slice(0, at), cells, ...rows.slice(at)];
  }, table);
}

/** A board with its score, and with a doubt unless every line that it did not use is explained. */
export function accountFor(lines: readonly Line[], found: Found): Position {
  const { table, used } = found;
  const isUsed = new Set(used);
  const side = sideOf(table);
  const mayBeShort = side === 0 && used.length > 0;
  // Above the rows may stand the game's name, the side of a square, or column numbers.
  const isHeading = ({ number, text, cells }: Line): boolean =>
    number < (used[0]?.number ?? Infinity) - (side ? 0 : 1) &&
    (['2048', `${side}`].includes(text.trim()) || isCount(cells.filter(Boolean)));
  const rest = lines.map((line): Line =>
    isUsed.has(line) ? { ...line, kind: 'caption', text: `${line.label}\t${line.aside}` } : line,
  );
  const mightBeRow = mayBeShort ? isFaintlyLikeRow : isLikeRow;
  const width = side || usualLength(table);
  const suspects = rest.filter(
    (line) => !isHeading(line) && (mightBeRow(line, width) || givesOtherSize(line, table)),
  );

  const { score, doubt } = found.score === undefined ? scoreIn(rest, table) : found;
  const [suspect] = suspects;
  if (!suspect) return squared({ table, score, doubt: found.doubt ?? doubt });
  const missed = mayBeShort ? suspects.slice(0, 10).filter((line) => lines.includes(line)) : [];
  const draft = withMissed(found, missed);
  return squared({
    table: draft,
    score,
    doubt: (draft === table && found.doubt) || unclear(suspect),
  });
}
