import { Refused } from '../refusals.js';
import { isSquare, isUsual, usualLength } from '../table.js';
import { withoutAside, withoutLabel, WORD } from './captions.js';
import { isNumber, piecesOf, valueOf } from './cell.js';
import { gridOf } from './grid.js';
import { isSpacer, type Line } from './lines.js';

/** Whether a line is a rule, an empty line, or nothing but a spreadsheet's separators. */
function isFiller(line: Line): boolean {
  return isSpacer(line) || /^[\s,;]*$/.test(line.text);
}

/** Whether the text is one cell a line, as the console game's `archive.txt` is. */
function isList(lines: readonly Line[]): boolean {
  const count = (kind: Line['kind']): number => lines.filter((line) => line.kind === kind).length;
  return count('single') > 2 * (count('row') + count('doubtful'));
}

/** Which lines might be rows, judged by the board that the flawless rows make. */
function possibleRows(lines: readonly Line[]): boolean[] {
  if (isList(lines)) return lines.map(({ kind }) => kind === 'single' || kind === 'row');
  const rows = lines.filter(({ kind }) => kind === 'row');
  const width = usualLength(rows.map(({ cells }) => cells).filter((cells) => cells.some(isNumber)));
  const sure = new Set(rows.filter(({ cells }) => cells.length >= width - 1));
  const [table] = gridOf(lines.filter((line) => sure.has(line) || isSpacer(line)));
  // A board with fewer rows than columns may have lost one, so a poor likeness to a row is enough.
  const isShort = table.length > 1 && table.length < usualLength(table);
  // Where no empty cell is spelt out, a lone tile may be a row of blanks.
  const mayHideBlanks = table.length > 1 && !isUsual(table) && table.flat().every(valueOf);

  return lines.map((line, index) => {
    const { kind, cells, text } = line;
    const touches = [lines[index - 1]?.kind, lines[index + 1]?.kind].includes('row');
    if (isFiller(line) || /^ *2048 *$/.test(text)) return false;
    // A title with no word, such as `2048 - 4x4`, may be a row with a typo.
    const isRowLike = !WORD.test(text) && (cells.length === width || cells.includes('-'));
    if (kind === 'caption') return isShort && touches && isRowLike;
    if (kind === 'single') return (isShort && touches) || (mayHideBlanks && cells.every(valueOf));
    if (isSquare(table) && withoutLabel(text) !== text) return false;
    // A typo may run two cells into one, or break a row in two.
    const isNearlyAsWide = piecesOf(withoutAside(text)).length >= width - 1;
    return isShort || isNearlyAsWide || (kind === 'row' && touches);
  });
}

/** Whether a square has more rows below it, after a caption, an empty line or a doubled rule. */
function isSeveral(lines: readonly Line[]): boolean {
  const top = lines.findIndex((line) => !isSpacer(line));
  const isGap = ({ kind }: Line, index: number): boolean =>
    kind === 'blank' || kind === 'caption' || (kind === 'rule' && lines[index - 1]?.kind === kind);
  const gap = lines.findIndex((line, index) => index > top && isGap(line, index));
  const [[above], [below]] = [gridOf(lines.slice(0, gap)), gridOf(lines.slice(gap))];
  return isSquare(above) && below.length > 1;
}

/** The lines from the first that might be a row to the last, so that no faulty row is dropped. */
export function findBoard(lines: readonly Line[]): Line[] {
  const mightBeRow = possibleRows(lines);
  const [first, last] = [mightBeRow.indexOf(true), mightBeRow.lastIndexOf(true)];
  const board = lines.filter((line, index) => (index >= first && index <= last) || isFiller(line));
  if (isSeveral(board)) throw new Refused('several-boards');
  return board;
}
