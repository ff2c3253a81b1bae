import { classify, type Line } from './classify.js';
import { splitLists } from './code.js';
import { captionedScore, SCORE_WORD } from './score.js';

/** Whether a line is one number in a box of its own. */
function isBoxed({ text }: Line, lines: readonly Line[], index: number): boolean {
  const meetsRule = (step: number): boolean => {
    const distance = lines[index + step]?.kind === 'blank' ? 2 : 1;
    return lines[index + distance * step]?.kind === 'rule';
  };
  return /^\s*\| *\d+ *\|\s*$/.test(text) && meetsRule(-1) && meetsRule(1);
}

/** Whether a line holds the figures for a heading such as `SCORE` or `Score | Best`. */
function isUnderScoreHeading({ kind, cells }: Line, above: Line | undefined): boolean {
  if (above?.kind !== 'caption' || /\d/.test(above.text)) return false;
  const words = above.text.replace(/\b(?:high|top|your)\b/gi, '').match(/\p{L}+/gu) ?? [];
  const isAsWide =
    kind === 'single' || (kind === 'row' && cells.filter(Boolean).length === words.length);
  return isAsWide && words.length > 0 && words.every((word) => SCORE_WORD.test(word));
}

/** Settles the lines that read one way alone and another beside the rows that hold figures. */
function inContext(lines: readonly Line[]): Line[] {
  const filled = [...new Set(lines)].filter(
    ({ kind, text }) => kind !== 'caption' && kind !== 'title' && /\d/.test(text),
  );
  const separators = [...new Set(filled.map(({ separator }) => separator.charAt(0)))];
  const marks = new Set(filled.flatMap(({ cells }) => cells));
  const isPadded = filled.filter(({ text }) => /_\d|\dk?_/i.test(text)).length * 2 > filled.length;
  const isEmptyMark = (cell: string): boolean =>
    cell !== '' && (marks.has(cell) || (isPadded && /^_+$/.test(cell)));
  return lines.map((line, index) => {
    const { kind, cells, text } = line;
    const isAlike =
      separators.length === 0 || separators.some((mark) => mark !== ' ' && text.includes(mark));
    if (kind === 'row' && !isAlike && !cells.some(Boolean)) return { ...line, kind: 'blank' };
    if (kind === 'rule' && cells.filter(isEmptyMark).length > 1) return { ...line, kind: 'row' };
    if (isUnderScoreHeading(line, lines[index - 1])) return { ...line, kind: 'title', cells: [] };
    return isBoxed(line, lines, index) ? { ...line, kind: 'title' } : line;
  });
}

/** Says what each line of a text is, and divides it into cells. */
export function readLines(source: string): Line[] {
  // A huge input is mostly one line over and over, such as a spreadsheet's spare rows.
  const known = new Map<string, Line[]>();
  const readOnce = (text: string): Line[] => {
    const rows = known.get(text) ?? classify(text);
    known.set(text, rows);
    return rows;
  };
  const lines = splitLists(source).flatMap(({ text, isNested }) => {
    const read = text
      .replace(/\n{4,}/g, '\n\n\n')
      .split('\n')
      .flatMap(readOnce);
    return isNested ? read.map((line): Line => ({ ...line, kind: 'row' })) : read;
  });
  return inContext(lines);
}

/** The score that the lines around a board give. */
export function scoreAround(lines: readonly Line[]): number | undefined {
  const captions = lines.map(({ kind, text }) =>
    kind === 'row' || kind === 'single' ? '/' : text.trim(),
  );
  return captionedScore(captions.join('\n'));
}
