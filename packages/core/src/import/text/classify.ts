import { bare, isCell } from './cell.js';
import { SCORE_WORD } from './score.js';
import { isRow, split, unframe, type Split } from './split.js';

type Kind =
  | 'blank'
  | 'rule'
  /** Nothing but cells. */
  | 'row'
  /** One cell. */
  | 'single'
  /** Cells and more: a row with a label or a fault, or a caption. Only its neighbours can tell. */
  | 'doubtful'
  /** It looks like cells, but is the game's name, or the figures under a heading. */
  | 'title'
  | 'caption';

export interface Line extends Split {
  readonly kind: Kind;
  readonly text: string;
}

/** A word, which no single slip of the keyboard makes. */
export const PROSE = /\p{L}{3}|\p{Lo}/u;

/** Room for all of a spreadsheet's spare columns. A longer line is not worth dividing. */
const LONGEST_ROW = 20_000;
const TITLE = /^[-._=*#~]{2,} *2048 *[-._=*#~]{2,}$/;
const LABEL = /^\s*(?:\p{L}[^:=|]{0,40}[:=]|[>$]{1,3}) */u;
const SIDE_CAPTION = /(^|[\s|])(?:#\s|\/\/|<-|\p{L}[\p{L} ]{0,20}:|score\b|best\b).*/iu;

export function isSpacer({ kind }: Line): boolean {
  return kind === 'blank' || kind === 'rule';
}

/** A rule has strokes throughout. One stray stroke among empty cells does not make one. */
function isRule(text: string): boolean {
  if (!/^[-=+|:_~*#.'\\/\s─-▟]*$/.test(text) || /\| [ .]*\|/.test(text)) return false;
  const strokes = text.split(/[\s|]+/).filter(Boolean);
  const isUnbroken = /---|___|\*\*\*/.test(text) && strokes.every(({ length }) => length > 1);
  return isUnbroken || /[─-▟]|[=+:~#].*[=+:~#]|--\+--/.test(text);
}

function classifyLine(text: string): Line {
  const line = (kind: Kind, { cells, separator }: Split): Line => ({
    kind,
    text,
    cells,
    separator,
  });
  const trimmed = text.trim();
  const undivided = { cells: [bare(text)], separator: ' ' };
  const hasTabs = text.includes('\t');
  if (!hasTabs && !trimmed) return line('blank', { ...undivided, cells: [] });
  if (trimmed.length > LONGEST_ROW) return line('caption', undivided);
  const whole = split(text);
  if (isRule(text)) return line('rule', whole);
  if (!hasTabs && isCell(bare(text))) return line('single', undivided);
  if (TITLE.test(trimmed)) return line('title', whole);
  if (isRow(whole)) return line('row', whole);

  const label = LABEL.exec(text)?.[0] ?? '';
  if (SCORE_WORD.test(label) || /size/i.test(label)) return line('caption', undivided);
  const rest = split(text.slice(label.length).replace(SIDE_CAPTION, '$1'));
  const sound = rest.cells.filter(isCell);
  const hasCells =
    label || PROSE.test(text)
      ? sound.filter(Boolean).length > 1
      : sound.length * 2 >= rest.cells.length && rest.cells.some(Boolean);
  return hasCells ? line('doubtful', rest) : line('caption', whole);
}

/** What a line is, judged alone. It may be several rows side by side, as in `2 0 / 0 4`. */
export function classify(text: string): Line[] {
  const line = classifyLine(text);
  if (line.kind !== 'doubtful' && line.kind !== 'caption') return [line];
  for (const separator of ['/', ';', '|'].filter((mark) => text.includes(mark))) {
    const rows = unframe(text).split(separator).map(classifyLine);
    // A slip in the middle of a list of 16 must not make two rows of 8.
    const isSlip = rows.length === 2 && rows.at(-1)?.cells.length === 8 && !/\d \/ \d/.test(text);
    if (rows.length > 1 && !isSlip && rows.every(({ kind }) => kind === 'row')) {
      return rows.map((row) => ({ ...row, text: row.text.trim() }));
    }
  }
  return [line];
}
