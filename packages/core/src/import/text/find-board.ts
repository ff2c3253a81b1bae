import { Refused } from '../refusals.js';
import { isSquare, usualLength } from '../table.js';
import { withoutLabel, WORD } from './captions.js';
import { isNumber, valueOf } from './cell.js';
import { gridOf } from './grid.js';
import { isRow, isSpacer, type Line } from './lines.js';

/** Whether a line is a rule, an empty line, or nothing but a spreadsheet's separators. */
function isFiller(line: Line): boolean {
  return isSpacer(line) || /^[\s,;]*$/.test(line.text);
}

/** Which lines might be rows, judged by the board that the flawless rows make. */
function possibleRows(lines: readonly Line[]): boolean[] {
  const rows = lines.filter(isRow).map(({ cells }) => cells);
  const width = usualLength(rows.filter((cells) => cells.some(isNumber)));
  const [table] = gridOf(lines.filter((line) => isRow(line) || isSpacer(line)));
  const asWide = lines.filter(({ kind, cells }) => kind === 'doubtful' && cells.length === width);
  // A board with fewer rows than columns may have lost one, so a poor likeness to a row is enough.
  const isShort = table.length > 1 && table.length + asWide.length < usualLength(table);
  // Where no empty cell is spelt out, a lone tile may be a row of blanks.
  const mayHideBlanks = [2, 3].includes(table.length) && table.flat().every(valueOf);

  return lines.map((line, index) => {
    const { kind, cells, text } = line;
    if (isFiller(line) || /^ *2048 *$/.test(text)) return false;
    if (kind === 'row') return true;
    if (kind === 'doubtful') {
      const isLabelledCaption = isSquare(table) && withoutLabel(text) !== text;
      // A typo may run two cells into one.
      return isShort || (cells.length >= width - 1 && !isLabelledCaption);
    }
    const fillsGap = isShort && [lines[index - 1]?.kind, lines[index + 1]?.kind].includes('row');
    if (kind === 'single') return fillsGap || (mayHideBlanks && cells.every(valueOf));
    // A title with no word, such as `2048 - 4x4`, may be a row with a typo.
    return fillsGap && !WORD.test(text) && (cells.length === width || cells.includes('-'));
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
