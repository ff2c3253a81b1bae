import { Refused } from '../refusals.js';
import { isCaption, withoutAside, withoutLabel } from './captions.js';
import { cellsOf, isCell, withPlainMarks } from './cell.js';
import { listsToLines } from './code.js';
import { ruleTest } from './rule.js';
import { captionedScore, scoreTable } from './score.js';

/** A `row` is nothing but cells, and a `single` is one. A `doubtful` line has cells and more. */
export interface Line {
  readonly kind: 'blank' | 'rule' | 'row' | 'single' | 'doubtful' | 'caption';
  readonly text: string;
  readonly cells: readonly string[];
}

/** A text with more digits than this is other data, and is refused unread. */
const MAX_DIGITS = 100_000;
/** A figure in a box of its own may be a score. */
const BOXED_FIGURE = /^ *\| +\d+ +\|$/;

export function isSpacer({ kind }: Line): boolean {
  return kind === 'blank' || kind === 'rule';
}

export function isRow({ kind }: Line): boolean {
  return kind === 'row';
}

/** What a line is, judged alone. */
function classify(text: string): Line {
  const body = withoutAside(text);
  const unlabelled = withoutLabel(body);
  const cells = cellsOf(unlabelled);
  const line = (kind: Line['kind']): Line => ({ kind, text, cells });
  const sound = cells.filter(isCell);
  const isAllCells = sound.length === cells.length;
  const isPlain = isAllCells && unlabelled === text && !BOXED_FIGURE.test(text);

  if (cells.join() === '' && !/\p{L}/u.test(text)) return line('blank');
  if (isPlain && cells.length === 1) return line('single');
  // The label of a row, as in `Row 1: 2 0`, does not count as a word that explains it.
  if (isCaption(sound.length > 1 ? unlabelled : body)) return line('caption');
  if (isPlain) return line('row');
  // A row of blanks with a typo, such as `,x,,`, has no written cell.
  const hasBlanks = sound.length > (cells.length === 3 ? 1 : 2);
  return line(sound.some(Boolean) || hasBlanks ? 'doubtful' : 'caption');
}

/** The rows that one separator only frames or divides, as in `| 2 0 |` and `2 0 / 0 4`. */
function rowsIn(text: string): string[] | undefined {
  // In a row with blank cells, a separator is no frame.
  if (/^[\s|,;]*$|\| *\|/.test(text)) return undefined;
  const isWholeRow = (part: string): boolean => isRow(classify(withoutLabel(part.trim())));
  return ['/', ';', '|', '\t', ',']
    .filter((mark) => text.includes(mark))
    .map((mark) => text.split(mark).filter((part) => /[^ ]/.test(part)))
    .find((parts) => parts.length > 0 && parts.every(isWholeRow));
}

function linesIn(text: string): Line[] {
  const parts = rowsIn(text) ?? [text];
  // No typo makes three rows, so a label before them is the whole board's.
  const lines = (parts.length > 2 ? parts.map(withoutLabel) : parts).map(classify);
  // One stray mark in the middle of a list of 16 must not make two rows.
  const isHalved = lines.length === 2 && lines.some(({ cells }) => [8, 9].includes(cells.length));
  if (isHalved && !/[^,] [/;|] /.test(text)) throw new Refused('unclear-row', { row: 1 });
  return lines;
}

/** Makes a caption of the figures under a heading such as `SCORE BEST`. */
function underHeading(line: Line, index: number, lines: readonly Line[]): Line {
  const text = scoreTable(lines[index - 1]?.text ?? '', line.text);
  return text ? { kind: 'caption', text, cells: [] } : line;
}

/** Says what each line of a text is, and divides it into cells. */
export function readLines(source: string): Line[] {
  if (source.replace(/\D+/g, '').length > MAX_DIGITS) throw new Refused('no-board');
  // A spreadsheet may have a million spare rows, of which twenty say as much.
  const short = source.replace(/^([ \t,;]*\n)\1{20,}/gm, (_, row: string) => row.repeat(20));
  const lines = listsToLines(withPlainMarks(short)).split('\n').flatMap(linesIn).map(underHeading);
  const isRule = ruleTest(lines);
  return lines.map((line) => (isRule(line) ? { ...line, kind: 'rule' } : line));
}

/** The score that the lines around a board give. */
export function scoreAround(lines: readonly Line[]): number | undefined {
  const isBoard = ({ kind }: Line): boolean => kind === 'row' || kind === 'single';
  return captionedScore(lines.map((line) => (isBoard(line) ? '/' : line.text.trim())).join('\n'));
}
