import { Refused } from '../refusals.js';
import { isCaption, isScoreHeading, withoutAside, withoutLabel } from './captions.js';
import { bare, isCell, isRow, piecesOf, split, type Split } from './cell.js';
import { listsToLines } from './code.js';
import { captionedScore } from './score.js';

/** A `row` is nothing but cells, and a `single` is one. A `doubtful` line has cells and more. */
export interface Line extends Split {
  readonly kind: 'blank' | 'rule' | 'row' | 'single' | 'doubtful' | 'caption';
  readonly text: string;
}

const DRAWING = /^[-=+|,;":_~*#.·•∙⋅・□'\\/\s─-▟]*$/;
/** A text with more figures and punctuation than this is other data, and is refused unread. */
const MAX_SIGNS = 100_000;
/** A line with more letters than this is prose, and would be slow to divide into cells. */
const MAX_LETTERS = 10_000;

export function isSpacer({ kind }: Line): boolean {
  return kind === 'blank' || kind === 'rule';
}

/** What a line is, judged alone. */
function classify(text: string): Line {
  if (/^\[\[.*\]\]$/.test(text)) return { kind: 'row', text, ...split(text.slice(2, -2)) };
  if (text.replace(/\P{L}+/gu, '').length > MAX_LETTERS)
    return { kind: 'caption', text, cells: [], separator: ' ' };
  const body = withoutAside(text);
  const unlabelled = withoutLabel(body);
  const cut = split(unlabelled);
  const line = (kind: Line['kind']): Line => ({ kind, text, ...cut });
  if (isCell(bare(text)) && !isRow(cut)) return line(text.trim() ? 'single' : 'blank');
  if (isCaption(isRow(cut) ? unlabelled : body)) return line('caption');
  if (isRow(cut) && unlabelled === text) return line('row');
  // Two blanks may be the borders of a heading, unless only one slip stands between them.
  const pieces = piecesOf(body);
  const cells = pieces.filter(isCell);
  const hasCells = cells.some(Boolean) || cells.length > (pieces.length === 3 ? 1 : 2);
  return line(hasCells ? 'doubtful' : 'caption');
}

/** A line, or the rows that it holds side by side, as in `2 0 / 0 4`. */
function rowsIn(text: string): Line[] {
  const line = classify(text);
  if (line.kind !== 'doubtful') return [line];
  const ways = ['/', ';', '|'].map((mark) => text.split(mark).filter(Boolean).map(classify));
  const rows = ways.find((parts) => parts.length > 1 && parts.every(({ kind }) => kind === 'row'));
  // One stray mark in the middle of a list of 16, or in place of a cell, must not make two rows.
  const count = rows?.flatMap(({ cells }) => cells.filter(Boolean)).length;
  const isHalved = rows?.length === 2 && (count === 15 || count === 16);
  return rows && (!isHalved || /[^,] [/;|] /.test(text)) ? rows : [line];
}

/**
 * Whether a line is drawing, and not a row of empty cells. `spelling` is what the rows with tiles are
 * written with: their separators, and any long stroke such as `----` that they use for an empty cell.
 */
function isRule({ kind, text, cells }: Line, spelling: readonly string[]): boolean {
  const shared = spelling.filter((sign) => text.includes(sign));
  // Bare separators are a row of blanks only if the other rows use them too.
  if (kind === 'row' && !cells.some(Boolean)) return shared.every((sign) => sign === ' ');
  if (!DRAWING.test(text) || /\| *\| *\|/.test(text)) return false;
  const marks = text.split(/[\s|,;"]+/).filter(Boolean);
  const isSpeltOut = marks.length > 1 && shared.length > 1 && shared.some((it) => it.length > 1);
  const strokes = marks.filter((mark) => !isCell(mark) || (/---|___/.test(mark) && !isSpeltOut));
  const hasCorners = /^ *\+.*\+ *$/.test(text);
  return hasCorners || (marks.join('').length > 2 && strokes.length * 2 >= marks.length);
}

/** Says what each line of a text is, and divides it into cells. */
export function readLines(source: string): Line[] {
  // A spreadsheet may have a million spare rows, of which twenty say as much.
  const short = source.replace(/^([ \t,;]*\n)\1{20,}/gm, (_, row: string) => row.repeat(20));
  if (short.replace(/[\p{L} ]+/gu, '').length > MAX_SIGNS) throw new Refused('no-board');
  const lines = listsToLines(short).split('\n').flatMap(rowsIn);
  const tiled = lines.filter(({ kind, text }) => kind !== 'caption' && /\d/.test(text));
  const signs = tiled.flatMap(({ separator, text }) => [
    separator,
    ...(text.match(/---+|__/) ?? []),
  ]);
  const spelling = signs.length > 0 ? [...new Set(signs)] : ['|'];
  return lines.map((line, index) => {
    if (isRule(line, spelling)) return { ...line, kind: 'rule' };
    const isScore = isScoreHeading(lines[index - 1]?.text ?? '', line.text);
    return isScore ? { ...line, kind: 'caption', cells: [] } : line;
  });
}

/** The score that the lines around a board give. */
export function scoreAround(lines: readonly Line[]): number | undefined {
  const isBoard = ({ kind }: Line): boolean => kind === 'row' || kind === 'single';
  return captionedScore(lines.map((line) => (isBoard(line) ? '/' : line.text.trim())).join('\n'));
}
