import { isRow, readLine, unframe, type Line } from './line.js';
import { splitLists } from './lists.js';
import { SCORE_WORD } from './score.js';

/** A line, or the rows that it holds side by side, as in `2 0 / 0 4`. */
function readRows(text: string): Line[] {
  const line = readLine(text);
  if (line.kind !== 'doubtful' && line.kind !== 'caption') return [line];
  for (const separator of ['/', ';', '|']) {
    if (!text.includes(separator)) continue;
    const rows = unframe(text).split(separator).map(readLine);
    if (rows.length > 1 && rows.every(({ kind }) => kind === 'row')) return rows;
  }
  return [line];
}

/** Whether a line holds the figures for a heading such as `SCORE` or `Score | Best`. */
function isUnderScoreHeading({ kind, cells }: Line, above: Line | undefined): boolean {
  if (above?.kind !== 'caption' || /\d/.test(above.text)) return false;
  const words = above.cells.filter((word) => word && !/^(?:high|top|your)$/i.test(word));
  const isAsWide = kind === 'single' || (kind === 'row' && cells.length === above.cells.length);
  return isAsWide && words.length > 0 && words.every((word) => SCORE_WORD.test(word));
}

/** Settles the lines that read one way alone and another beside the rows that hold figures. */
function inContext(lines: readonly Line[]): Line[] {
  const filled = lines.filter(({ kind, text }) => kind !== 'caption' && /\d/.test(text));
  const separators = new Set(filled.map(({ separator }) => separator));
  const marks = new Set(filled.flatMap(({ cells }) => cells));
  return lines.map((line, index) => {
    const { kind, cells, separator } = line;
    if (
      kind === 'row' &&
      !cells.some(Boolean) &&
      separators.size > 0 &&
      !separators.has(separator)
    ) {
      return { ...line, kind: 'blank' };
    }
    if (kind === 'rule' && isRow(line) && cells.every((cell) => marks.has(cell))) {
      return { ...line, kind: 'row' };
    }
    return isUnderScoreHeading(line, lines[index - 1]) ? { ...line, kind: 'caption' } : line;
  });
}

export function readLines(source: string): Line[] {
  // A huge input is mostly one line over and over, such as a spreadsheet's spare rows.
  const known = new Map<string, Line[]>();
  const readOnce = (text: string): Line[] => {
    const rows = known.get(text) ?? readRows(text);
    known.set(text, rows);
    return rows;
  };
  const lines = splitLists(source).flatMap(({ text, isNested }) => {
    const read = text
      .replace(/\n{3,}/g, '\n\n')
      .split('\n')
      .flatMap(readOnce);
    return isNested ? read.map((line): Line => ({ ...line, kind: 'row' })) : read;
  });
  return inContext(lines);
}
