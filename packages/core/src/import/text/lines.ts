// Says what each line of a text is, and divides it into cells.
import { usualLength } from '../table.js';
import { cellsOf, isCell, isNumber, valueOf } from './cell.js';
import { underHeading, withoutNamedFigures, type Caption } from './score.js';

/** A `row` is one cell or more. A `rule` is a drawn line. A `caption` is anything else. */
export interface Line extends Caption {
  readonly kind: 'blank' | 'rule' | 'row' | 'caption';
  /** What stands before a row's cells, such as `Row 1:` or `#`. */
  readonly label: string;
  /** The text of a row's cells. */
  readonly body: string;
  /** What stands after a row's cells, such as `Score: 4`. */
  readonly aside: string;
  readonly cells: readonly string[];
}

const LABEL =
  /^ {0,40}(?:[^|]{0,60}[:=]|[#>$*%]{1,3} |\/\/|>|\d\d?\)|(?:\| *)?[a-j](?:[,;\t]| +|(?=\|))|-(?= (?:\[|\w+,)))/i;
const ASIDE =
  /\s(?:#|\/\/|<-)|(?: {2}|\t)(?!null|none|nil)\p{L}{2}[^|]{0,200}$| \p{L}[\p{L} ]{0,20}:/iu;
const BRACKETS = /^\s{0,40}(?:(?:np\.)?array)?[[({]{1,3}|[\])}]{1,3}[,;]? {0,40}$/g;
/** Cells in boxes of their own: `[2][ ][4]`. */
const BOXES = /^(?: *\[[^[\],]*\]){2,} *$/;
const TITLE = /^(?:[-=*#~_]{2,}|[|[]) *2048 *(?:[-=*#~_]{2,}|[|\]])$/;
const DRAWING = /^[-=+|,;":_~*#.'\\/\s─-▟]+$/;
/** A hundred of the largest tiles fit in a line of this length. */
const LONGEST_ROW = 5000;
const LONGEST_LIST = 100;

function cellsIn(body: string): string[] {
  const isBoxed = BOXES.test(body) && !/\w +\w/.test(body);
  return cellsOf(isBoxed ? body.replace(/\] *\[|[[\]]/g, '|') : body.replace(BRACKETS, ''));
}

/** The rows of a line, which `/`, `;` or `|` may divide into several: `2 0 / 0 4`. */
function rowsIn(body: string): string[][] {
  const isRow = (cells: string[]): boolean => cells.length > 1 && cells.every(Boolean);
  const inside = body.replace(BRACKETS, '');
  for (const mark of ['/', ';', '|'].filter((each) => body.includes(each))) {
    const rows = inside.split(mark).flatMap((part) => (part.trim() ? [cellsOf(part)] : []));
    if (rows.length > 1 && rows.every(isRow)) return rows;
  }
  return [cellsIn(body)];
}

/** What a line is, judged alone. */
function classify(text: string, number: number): Line[] {
  const caption: Line = {
    kind: 'caption',
    number,
    text,
    label: '',
    body: '',
    aside: '',
    cells: [],
  };
  const trimmed = text.trim();
  if (!trimmed && !text.includes('\t')) return [{ ...caption, kind: 'blank' }];
  if (trimmed.length > LONGEST_ROW || TITLE.test(trimmed)) return [caption];
  const asideAt = text.search(ASIDE);
  // A label may look like an aside, so the line is tried both ways.
  for (const head of asideAt > 0 ? [text.slice(0, asideAt), text] : [text]) {
    const label = LABEL.exec(head)?.[0] ?? '';
    const body = head.slice(label.length);
    if (/\p{L}{2}/u.test(body.replace(/null|none|nil|np\.|array/gi, ''))) continue;
    const rows = rowsIn(body);
    // A lone figure with words beside it is theirs, and so are figures after `Score:`.
    const isTheirs =
      body !== text &&
      ((!rows[0]?.[1] && rows.flat().length < 3) || withoutNamedFigures(head) !== head);
    if (isTheirs || !rows.flat().every(isCell) || !/[^\s[\](){}]|\t|\] *\[/.test(body)) continue;
    const aside = text.slice(head.length);
    return rows.map((cells) => ({ ...caption, kind: 'row', label, body, aside, cells }));
  }
  return [DRAWING.test(text) ? { ...caption, kind: 'rule' } : caption];
}

/** A line with no figure is a row only if it is written as the rows with figures are. */
function withRules(lines: readonly Line[]): Line[] {
  const rows = lines.filter(({ cells }) => cells.some(isNumber));
  const width = usualLength(rows.map(({ cells }) => cells));
  const marks = new Set(rows.flatMap(({ cells }) => cells));
  const isPadded = rows.some(({ body }) => body.includes('_'));
  const isBarred = rows.some(({ body }) => body.includes('|'));
  const hasEmpty = rows.some(({ cells }) =>
    cells.some((cell, col) => valueOf(cell) === 0 && (cell || (col > 0 && col < width - 1))),
  );
  const isDrawn = (cell: string): boolean =>
    /^(?:-|__|\.\.)/.test(cell) &&
    !marks.has(cell) &&
    !(isPadded && cell.startsWith('_')) &&
    (hasEmpty || isBarred || cell.length > 2);

  return lines.map((line) => {
    const { kind, cells } = line;
    if (kind !== 'row' || cells.some(isNumber)) return line;
    if (cells.length === width && !cells.some(isDrawn)) return line;
    return { ...line, kind: line.text.trim() ? 'rule' : 'blank' };
  });
}

/** The lines of a text, but for those too far from any digit to be part of a board. */
export function linesOf(text: string): Line[] {
  const texts = text.split('\n');
  const lines: Line[] = [];
  let next = 0;
  texts.forEach((line, index) => {
    if (!/\d/.test(line)) return;
    next = Math.max(next, index - LONGEST_LIST);
    for (const near of texts.slice(next, index + LONGEST_LIST)) {
      lines.push(...classify(underHeading(texts[next - 1] ?? '', near) ?? near, ++next));
    }
  });
  return withRules(lines);
}
