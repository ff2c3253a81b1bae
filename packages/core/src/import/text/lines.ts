import { bare, isCell } from './cell.js';
import { splitLists } from './code.js';
import { captionedScore, SCORE_WORD } from './score.js';

/**
 * A `row` is nothing but cells, and a `single` is one cell. A `doubtful` line has cells and more:
 * it is a row with a label or a fault, or it is a caption. Only the lines around it can tell.
 */
type Kind = 'blank' | 'rule' | 'row' | 'single' | 'doubtful' | 'caption';

interface Split {
  readonly cells: readonly string[];
  readonly separator: string;
}

export interface Line extends Split {
  readonly kind: Kind;
  readonly text: string;
  /** It looks like a row, but is known to be a title or the figures under a heading. */
  readonly isTitle?: boolean;
}

/** A word, which no single slip of the keyboard makes. */
export const PROSE = /\p{L}{3}|\p{Lo}/u;

/** Room for all of a spreadsheet's spare columns. A longer line is not worth dividing. */
const LONGEST_ROW = 20_000;
const SEPARATORS = ['|', '\t', ';', ','];
const TITLE = /^[-._=*#~]{2,} *2048 *[-._=*#~]{2,}$/;
const BOXED_TITLE = /^\s*\| *\d+ *\|\s*$/;
const LABEL = /^\s*(?:\p{L}[^:=|]{0,40}[:=]|[>$]{1,3}) */u;
const SIDE_CAPTION = /(^|[\s|])(?:#\s|\/\/|<-|\p{L}[\p{L} ]{0,20}:|score\b|best\b).*/iu;

export function isSpacer({ kind }: Line): boolean {
  return kind === 'blank' || kind === 'rule';
}

/** How many of the cells could not be cells. */
export function faultsOf({ cells }: Split): number {
  return cells.filter((cell) => !isCell(cell)).length;
}

function isRow(split: Split): boolean {
  return split.cells.length > 1 && faultsOf(split) === 0;
}

/** A line without the separators at its ends. */
function unframe(text: string): string {
  return /[^\s|;,](?:.*[^\s|;,])?/.exec(text)?.[0] ?? '';
}

/** Every way to divide a line, the likeliest first. */
function splitsOf(text: string): Split[] {
  const splits = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) => {
    // Spreadsheets divide by semicolons where the comma is the decimal mark.
    const plain = separator === ';' ? text.replace(/(\d),0+(?=["\s]*(?:;|$))/g, '$1') : text;
    return { cells: plain.split(separator).map(bare), separator };
  });
  splits.push({ cells: text.trim().split(/\s+/).map(bare), separator: ' ' });
  const boxes = /^\[(.*)\]$/.exec(text.trim())?.[1]?.split(/\] *\[/);
  return boxes ? [...splits, { cells: boxes.map(bare), separator: '[]' }] : splits;
}

/** The split that makes a row, or else a row with one fault, or else the likeliest. */
function split(text: string): Split {
  const splits = splitsOf(text);
  const hasOneFault = (one: Split): boolean => one.cells.length > 2 && faultsOf(one) === 1;
  return (
    splits.find(isRow) ??
    splitsOf(bare(unframe(text))).find(isRow) ??
    splits.find(hasOneFault) ??
    splits[0] ?? { cells: [], separator: ' ' }
  );
}

/** A rule has strokes throughout. One stray stroke among empty cells does not make one. */
function isRule(text: string): boolean {
  if (!/^[-=+|:_~*#.'\\/\s─-▟]*$/.test(text) || /\| +\|/.test(text)) return false;
  const strokes = text.split(/[\s|]+/).filter(Boolean);
  const isUnbroken = /---|___|\*\*\*/.test(text) && strokes.every(({ length }) => length > 1);
  return isUnbroken || /[─-▟]|[=+:~#].*[=+:~#]|--\+--/.test(text);
}

function readLine(text: string): Line {
  const trimmed = text.trim();
  const isWhole = !text.includes('\t');
  if (isWhole && !trimmed) return { kind: 'blank', text, cells: [], separator: ' ' };
  if (trimmed.length > LONGEST_ROW) return { kind: 'caption', text, cells: [], separator: ' ' };
  const whole = split(text);
  if (isRule(text)) return { kind: 'rule', text, ...whole };
  if (isWhole && isCell(bare(text))) {
    return { kind: 'single', text, cells: [bare(text)], separator: ' ' };
  }
  if (TITLE.test(trimmed)) return { kind: 'caption', text, isTitle: true, ...whole };
  if (isRow(whole)) return { kind: 'row', text, ...whole };

  const label = LABEL.exec(text)?.[0] ?? '';
  if (SCORE_WORD.test(label) || /size/i.test(label))
    return { kind: 'caption', text, cells: [trimmed], separator: ' ' };
  const rest = split(text.slice(label.length).replace(SIDE_CAPTION, '$1'));
  const sound = rest.cells.filter(isCell);
  const hasCells =
    label || PROSE.test(text)
      ? sound.filter(Boolean).length > 1
      : sound.length * 2 >= rest.cells.length && rest.cells.some(Boolean);
  return hasCells ? { kind: 'doubtful', text, ...rest } : { kind: 'caption', text, ...whole };
}

/** A line, or the rows that it holds side by side, as in `2 0 / 0 4`. */
function readRowsIn(text: string): Line[] {
  const line = readLine(text);
  if (line.kind !== 'doubtful' && line.kind !== 'caption') return [line];
  for (const separator of ['/', ';', '|'].filter((mark) => text.includes(mark))) {
    const rows = unframe(text).split(separator).map(readLine);
    // A slip in the middle of a list of 16 must not make two rows of 8.
    const isSlip = rows.length === 2 && rows.at(-1)?.cells.length === 8 && !/\d \/ \d/.test(text);
    if (rows.length > 1 && !isSlip && rows.every(({ kind }) => kind === 'row')) {
      return rows.map((row) => ({ ...row, text: row.text.trim() }));
    }
  }
  return [line];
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
    ({ kind, text }) => kind !== 'caption' && /\d/.test(text),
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
    const isRuleAt = (step: number): boolean =>
      [lines[index + step], lines[index + 2 * step]].find((near) => near?.kind !== 'blank')
        ?.kind === 'rule';
    const isBoxed = BOXED_TITLE.test(text) && isRuleAt(-1) && isRuleAt(1);
    const isTitle = isBoxed || isUnderScoreHeading(line, lines[index - 1]);
    return isTitle ? { ...line, kind: 'caption', isTitle } : line;
  });
}

/** Says what each line of a text is, and divides it into cells. */
export function readLines(source: string): Line[] {
  // A huge input is mostly one line over and over, such as a spreadsheet's spare rows.
  const known = new Map<string, Line[]>();
  const readOnce = (text: string): Line[] => {
    const rows = known.get(text) ?? readRowsIn(text);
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
