import { MAX_SIDE } from '../../rules/board.js';
import { Refused } from '../refusals.js';
import { valueOf } from './cell.js';
import { isSpacer, type Line } from './classify.js';

/** Where a tile, or a column of tiles, stands on its line. */
interface Span {
  readonly start: number;
  end: number;
}

/** No program leaves so many spaces between two cells. */
const WIDEST_GAP = 8;

function spansOf({ text }: Line): Span[] {
  return Array.from(text.matchAll(/[^\s|]+/g), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
}

/** Tiles that stand above one another make one column. */
function columnsOf(rows: readonly Span[][]): Span[] {
  const columns: Span[] = [];
  for (const span of rows.flat().sort((a, b) => a.start - b.start)) {
    const last = columns.at(-1);
    if (last && span.start < last.end) last.end = Math.max(last.end, span.end);
    else columns.push({ ...span });
  }
  return columns;
}

function gapsOf(spans: readonly Span[]): number[] {
  return spans.slice(1).map(({ start }, index) => start - (spans[index]?.end ?? 0));
}

/** Whether a whole column of blank cells would fit before, between or after the columns. */
function hasRoomForColumn(columns: readonly Span[], lineLength: number): boolean {
  const pitches = columns.slice(1).map(({ start, end }, index) => {
    const left = columns[index] ?? { start, end };
    return Math.max(start - left.start, end - left.end);
  });
  const gaps = gapsOf([{ start: 0, end: 0 }, ...columns, { start: lineLength, end: lineLength }]);
  return Math.max(...gaps) >= Math.min(...pitches, WIDEST_GAP);
}

/** Refuses rows that are lined up by spaces and may leave their empty cells blank. */
export function ensureNoHiddenBlanks(lines: readonly Line[]): void {
  const rows = lines.filter((line) => !isSpacer(line));
  const isTilesAndSpaces = ({ kind, separator, cells, text }: Line): boolean =>
    kind !== 'doubtful' && separator === ' ' && !text.includes('\t') && cells.every(valueOf);
  const width = Math.max(0, ...rows.slice(0, MAX_SIDE).map(({ cells }) => cells.length));
  if (rows.length > MAX_SIDE || width > MAX_SIDE || !rows.every(isTilesAndSpaces)) return;
  // A full square of the usual size is what it seems, however it is spaced.
  if (rows.length === width && width >= 4) return;

  const spans = rows.map(spansOf);
  const gaps = new Set(spans.flatMap(gapsOf));
  const isEvenlySpaced = gaps.size < 2 && new Set(spans.map((row) => row[0]?.start)).size === 1;
  if (isEvenlySpaced && Math.max(...gaps) < 3) return;

  const columns = columnsOf(spans);
  const short = spans.findIndex(({ length }) => length < columns.length);
  if (short >= 0 && !isEvenlySpaced) throw new Refused('unclear-row', { row: short + 1 });
  if (width < 2 || short >= 0 || (rows.length === width && width > 2)) return;

  const lineLength = Math.min(...rows.map(({ text }) => text.length));
  const blankRow = lines.findIndex(({ kind }) => kind === 'blank');
  const hasBlankRow = blankRow >= 0 && lines.length <= width && rows.length < width;
  if (hasBlankRow || hasRoomForColumn(columns, lineLength)) {
    throw new Refused('unclear-row', { row: hasBlankRow ? blankRow + 1 : 1 });
  }
}
