import { bare, isCell } from './cell.js';
import { SCORE_WORD } from './score.js';

/**
 * A `row` is nothing but cells, and a `single` is one cell. A `doubtful` line could be a caption,
 * or a row with a label or a fault: only the lines around it can tell.
 */
type Kind = 'blank' | 'rule' | 'row' | 'single' | 'doubtful' | 'caption';

interface Split {
  readonly cells: readonly string[];
  readonly separator: string;
}

export interface Line extends Split {
  readonly kind: Kind;
  readonly text: string;
}

const SEPARATORS = ['|', '\t', ';', ','];
const FRAME = /^[\s|;,]+|(?<![\s|;,])[\s|;,]+$/g;
const RULE_CHARACTERS = /^[-=+|:_~*#.'\\/\s─-▟]*$/;
const RULE_STROKE = /[=+:~#─-▟]|---|___|\*\*\*/;
const TITLE = /^(?:[-._]{2,} *2048 *[-._]{2,}|\|[^|]*\|)$/;
const LABEL = /^\s*(?:[^:=|]{0,40}\p{L}[^:=|]{0,10}[:=]|[>$]{1,3}) */u;
const SIDE_CAPTION = /(?<=[\s|])(?:#\s|\/\/|<-|\p{L}[\p{L} ]{0,20}:|score\b|best\b).*/iu;

function splitAt(text: string, separator: string): Split {
  const parts = separator === ' ' ? text.trim().split(/\s+/) : text.split(separator);
  // Spreadsheets divide by semicolons where the comma is the decimal mark.
  const cells = parts.map((part) =>
    separator === ';' ? bare(part).replace(/(?<=\d),0+$/, '') : bare(part),
  );
  return { cells, separator };
}

/** Every way to divide a line, the likeliest first. */
function splits(text: string): Split[] {
  const present = SEPARATORS.filter((separator) => text.includes(separator));
  const found = [...present, ' '].map((separator) => splitAt(text, separator));
  const boxed = /^\s*\[(.*)\]$/.exec(text.trimEnd())?.[1]?.split(/\] *\[/);
  if (boxed && boxed.length > 1) found.push({ cells: boxed.map(bare), separator: '[]' });
  return found;
}

function isRow({ cells }: Split): boolean {
  return cells.length > 1 && cells.every(isCell);
}

function asRow(text: string): Split | undefined {
  const unframed = text.replace(FRAME, '');
  return splits(text).find(isRow) ?? splits(bare(unframed)).find(isRow);
}

function readLine(text: string): Line {
  const trimmed = text.trim();
  const line = (kind: Kind, split: Split): Line => ({ kind, text: trimmed, ...split });
  if (!trimmed && !text.includes('\t')) return line('blank', { cells: [], separator: ' ' });

  const isRule = RULE_STROKE.test(text) && RULE_CHARACTERS.test(text);
  const single = bare(trimmed);
  if (!isRule && !text.includes('\t') && isCell(single)) {
    return line('single', { cells: [single], separator: ' ' });
  }
  const row = asRow(text);
  const split = row ?? splitAt(text, SEPARATORS.find((mark) => text.includes(mark)) ?? ' ');
  if (isRule) return line('rule', split);
  if (row) return line(TITLE.test(trimmed) && row.cells.length === 3 ? 'doubtful' : 'row', row);

  const label = LABEL.exec(text)?.[0] ?? '';
  const labelled = asRow(text.slice(label.length).replace(SIDE_CAPTION, ''));
  if (labelled?.cells.some(Boolean) && !SCORE_WORD.test(label)) return line('doubtful', labelled);
  const isHalfCells = split.cells.filter(isCell).length * 2 >= split.cells.length;
  return line(isHalfCells && !SCORE_WORD.test(text) ? 'doubtful' : 'caption', split);
}

/** A line, or the rows that it holds side by side, as in `2 0 / 0 4`. */
function readRows(text: string): Line[] {
  const line = readLine(text);
  if (line.kind !== 'doubtful' && line.kind !== 'caption') return [line];
  for (const separator of ['/', ';', '|']) {
    if (!text.includes(separator)) continue;
    const rows = text.replace(FRAME, '').split(separator).map(readLine);
    if (rows.length > 1 && rows.every(({ kind }) => kind === 'row')) return rows;
  }
  return [line];
}

/** Settles the lines that read one way alone and another beside the rows that hold figures. */
function inContext(lines: readonly Line[]): Line[] {
  const filled = lines.filter(({ kind, text }) => kind !== 'caption' && /\d/.test(text));
  const separators = new Set(filled.map(({ separator }) => separator));
  const marks = new Set(filled.flatMap(({ cells }) => cells));
  return lines.map((line, index) => {
    const { kind, cells, separator } = line;
    if (kind === 'row' && !cells.some(Boolean) && !separators.has(separator)) {
      return { ...line, kind: 'blank' };
    }
    if (kind === 'rule' && isRow(line) && cells.every((cell) => marks.has(cell))) {
      return { ...line, kind: 'row' };
    }
    const above = lines[index - 1]?.text ?? '';
    if (kind === 'single' && SCORE_WORD.test(above) && !/\d/.test(above)) {
      return { ...line, kind: 'caption' };
    }
    return line;
  });
}

export function readLines(text: string): Line[] {
  return inContext(text.split('\n').flatMap(readRows));
}

/** Whether a line only spaces out or rules off the others. */
export function isSpacer({ kind }: Line): boolean {
  return kind === 'blank' || kind === 'rule';
}
