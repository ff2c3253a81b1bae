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

const BLANK: Line = { kind: 'blank', text: '', cells: [], separator: ' ' };
const SEPARATORS = ['|', '\t', ';', ','];
const FRAME = /^[\s|;,]+|(?<![\s|;,])[\s|;,]+$/g;
const RULE_CHARACTERS = /^[-=+|:_~*#.'\\/\s─-▟]*$/;
const RULE_STROKE = /[=+:~#─-▟]|---|___|\*\*\*/;
const DECORATED_TITLE = /^[-._]{2,} *2048 *[-._]{2,}$/;
const BOXED_TITLE = /^\|[^|]*\|$/;
const LABEL = /^\s*(?:\p{L}[^:=|]{0,40}[:=]|[>$]{1,3}) */u;
const SIDE_CAPTION = /(?<=[\s|])(?:#\s|\/\/|<-|\p{L}[\p{L} ]{0,20}:|score\b|best\b).*/iu;

/** A line without the separators at its ends. */
export function unframe(text: string): string {
  return text.replace(FRAME, '');
}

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

export function isRow({ cells }: Split): boolean {
  return cells.length > 1 && cells.every(isCell);
}

function asRow(text: string): Split | undefined {
  return splits(text).find(isRow) ?? splits(bare(unframe(text))).find(isRow);
}

export function readLine(text: string): Line {
  const trimmed = text.trim();
  if (!trimmed && !text.includes('\t')) return BLANK;
  const line = (kind: Kind, { cells, separator }: Split): Line => ({
    kind,
    text: trimmed,
    cells,
    separator,
  });

  const isRule = RULE_STROKE.test(text) && RULE_CHARACTERS.test(text);
  const single = bare(trimmed);
  if (!isRule && !text.includes('\t') && isCell(single)) {
    return line('single', { cells: [single], separator: ' ' });
  }
  const row = asRow(text);
  const split = row ?? splitAt(text, SEPARATORS.find((mark) => text.includes(mark)) ?? ' ');
  if (isRule) return line('rule', split);
  if (DECORATED_TITLE.test(trimmed)) return line('caption', split);
  if (row)
    return line(BOXED_TITLE.test(trimmed) && row.separator === '|' ? 'doubtful' : 'row', row);

  const label = LABEL.exec(text)?.[0] ?? '';
  const labelled = asRow(text.slice(label.length).replace(SIDE_CAPTION, ''));
  if (labelled?.cells.some(Boolean) && !SCORE_WORD.test(label)) return line('doubtful', labelled);
  const isHalfCells = split.cells.filter(isCell).length * 2 >= split.cells.length;
  return line(isHalfCells && !label && !SCORE_WORD.test(text) ? 'doubtful' : 'caption', split);
}

/** Whether a line only spaces out or rules off the others. */
export function isSpacer({ kind }: Line): boolean {
  return kind === 'blank' || kind === 'rule';
}
