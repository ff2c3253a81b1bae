// Finds the lines of a text that are the rows of a board: rule 2 of docs/imports.md.
import { MAX_SIDE } from '../../rules/board.js';
import type { Position } from '../reading.js';
import { commonest, sideOf, usualLength } from '../table.js';
import { accountFor, TITLE, underHeading } from './captions.js';
import { cellsOf, isCell, isCount, isNumber, valueOf } from './cell.js';
import { gridOf, type Row } from './grid.js';

export interface Line extends Row {
  readonly label: string;
  readonly remark: string;
}

/** Before a row's cells: words and a colon, the mark of a comment or a list, or a letter. */
const LABEL =
  /^ {0,40}(?:[^|]{0,60}\p{L}[^|:]{0,6}(?::|=(?! *\[))|[#$*%]{1,3} |\/\/|>+|- (?=\[|\w+,)|\d\d?[:)](?!\d)|(?:\| *)?[a-j](?:[,;\t]| (?!=)|(?=\|)))/iu;
/** After them: a comment, a named figure, or words that stand well clear. */
const REMARK =
  /^((?:\p{L}[^:]{0,60}:)?[^:\p{L}]{2,200}(?:[^\s,]|,(?= +[#/]))\t*)( +(?:#|\/\/|<-|\p{L}[\p{L} ]{1,20}:).*|(?: {2,}|\t)(?!null|none|nil|nan)\p{L}{2}[^|]*)$/iu;
const BRACKETS = /^\s{0,40}(?:\w+ ?= ?)?(?:(?:np\.)?array)?[[({]{1,3}|[\])}]{1,3}[,;]? *$/g;
/** A drawn line. */
const RULE = /^(?=[^\p{L}\d]+$).*[-=_─-▟]/u;
const PROSE = /\p{L} (?:(?!null|none|nil)\p{L}{1,20},? ){3}\p{L}/iu;

/** The rows of a line, which `/`, `;` or `|` may divide into several: `2 0 / 0 4`. */
function rowsOn(line: string): string[][] {
  // Cells in boxes of their own, as in `[2][ ][4]`, are read as if between bars.
  const hasBoxes = /\] *\[/.test(line);
  const text = hasBoxes ? line.replace(/\] *\[|[[\]]/g, '|') : line.replace(BRACKETS, '');
  const parts = text.split(/[/;]/.exec(text)?.[0] ?? '|').filter((part) => part.trim());
  const rows = parts.length > 1 && parts.length <= MAX_SIDE ? parts.map(cellsOf) : [[]];
  return rows.every((row) => row.length > 1 && row.every(Boolean)) ? rows : [cellsOf(text)];
}

/** A line's label, rows and remark. Prose, which is most of any long text, is left whole. */
function partsOf(text: string): [label: string, rows: string[][], remark: string] {
  if (PROSE.test(text) && !/\d\W{1,9}[\d.]/.test(text)) return ['', [[text]], ''];
  const [, head = text, remark = ''] = REMARK.exec(text) ?? [];
  const label = LABEL.exec(head)?.[0] ?? '';
  return [label, rowsOn(head.slice(label.length)), remark];
}

export function linesOf(whole: string): Line[] {
  const lines: Line[] = [];
  let [heading, isUnderRule] = ['', false];
  for (const [at, written] of whole.split('\n').entries()) {
    if (!/[^ ]/.test(written)) continue;
    const text = underHeading(heading, written);
    const [label, rows, remark] = partsOf(text);
    for (const cells of rows)
      lines.push({ number: at + 1, text, label, cells, remark, isUnderRule });
    isUnderRule = RULE.test(written);
    if (!isUnderRule) heading = written;
  }
  return lines;
}

/** Whether a line is nothing but cells. A label may instead name one figure, as in `Score: 1,232`. */
export function isPlain({ cells, label, text }: Line): boolean {
  if (label && cells.length < 3) return cells.filter((cell) => valueOf(cell) !== null).length === 2;
  const isTitle = cells.length > 1 && !text.includes('|') && TITLE.test(text);
  return cells.join() !== '' && cells.every(isCell) && !isCount(cells) && !isTitle;
}

/** The plain lines with the commonest label, which is mostly none. */
function rowsIn(lines: readonly Line[]): Line[] {
  const labelOf = ({ label }: Line): string => label.trim().replace(/\d+|\b[a-j]\b/gi, '0');
  const plain = lines.filter(isPlain);
  const votes = plain.flatMap((row) => row.cells.filter(isNumber).map(() => labelOf(row)));
  const label = commonest(votes);
  const alike = plain.filter((row) => labelOf(row) === label);
  const figured = alike.map(({ cells }) => cells).filter((cells) => cells.some(isNumber));
  const hasColumns = figured.filter((row) => row.slice(1).join('')).length * 3 >= figured.length;
  const [width, spellings] = [usualLength(figured), new Set(figured.flat())];
  const isPadded = alike.some(({ text }) => /\d_|_\d/.test(text));
  return alike.filter(({ cells, text }) => {
    if (cells.some(isNumber)) return cells.length > 1 || !hasColumns;
    // A line with no figure is a row, unless it has strokes that the other rows do not have.
    const hasStrokes = /--|\.\.|\|\s*-/.test(text) || (!isPadded && text.includes('__'));
    return cells.length === width && (!hasStrokes || cells.every((cell) => spellings.has(cell)));
  });
}

/** The board in these rows, with the rest of the text as its captions. */
function read(lines: readonly Line[], rows: readonly Line[]): Position {
  const isRow = new Set(rows);
  const wordsOf = ({ label, remark }: Line): string => label.replace(/^\P{L}+$/u, '') + remark;
  const captions = lines.map((line) => (isRow.has(line) ? { ...line, text: wordsOf(line) } : line));
  const found = gridOf(rows);
  return accountFor(captions, found, !sideOf(found.table));
}

/** The square that the rows make with lines that are like them, such as `at the top 2 0 4`. */
function draftFrom(lines: readonly Line[], rows: readonly Line[]): Position | null {
  const isRow = new Set(rows);
  const isLike = ({ cells, text }: Line): boolean =>
    /^(\S)(?: \1)+$/u.test(text) ||
    (cells.length > 1 && cells.some(isNumber) && !/^\D*2048\D*$/.test(text));
  const all = lines.filter((line) => isRow.has(line) || isLike(line));
  const line = all.find((each) => !isRow.has(each))?.number;
  const width = rows[0] ? usualLength(rows.map(({ cells }) => cells)) : all.length;
  if (!line || all.some(({ cells }) => cells.length < width)) return null;
  const cut = all.map((row) => ({
    ...row,
    cells: isCell(row.cells[0] ?? '') ? row.cells.slice(0, width) : row.cells.slice(-width),
  }));
  const draft = read(lines, cut);
  return sideOf(draft.table) ? { ...draft, doubt: { cause: 'unclear-line', line } } : null;
}

/** Reads rows, a grid or a list of cells. Null if the text has none. */
export function readRows(lines: readonly Line[]): Position | null {
  const rows = rowsIn(lines);
  const [first, ...rest] = rows;
  if (!first) return draftFrom(lines, rows);
  const found = read(lines, rows);
  if (sideOf(found.table)) return found;
  // The game's name is no row of a square, if it is spaced out, boxed, or set apart from a list.
  const isApart = first.cells.length > 1 || rest[0]?.number !== first.number + 1;
  const isTitle = isApart && /^\|? *2 *0 *4 *8 *\|?$/.test(first.text.trim());
  const untitled = isTitle ? read(lines, rest) : found;
  return sideOf(untitled.table) ? untitled : (draftFrom(lines, rows) ?? found);
}
