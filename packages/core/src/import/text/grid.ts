// Turns rows into a table, and says whether its shape is sure: rules 3 and 4 of docs/imports.md.
import type { Doubt, Position, Table } from '../reading.js';
import { isEven, isList, sideOf, transpose } from '../table.js';
import type { Caption } from './captions.js';
import { isCount, isNumber, isTile, valueOf } from './cell.js';

export interface Row extends Caption {
  readonly cells: readonly string[];
  readonly isUnderRule: boolean;
}

const isBlank = (cells: readonly string[]): boolean => !cells.some(Boolean);
const isDashes = (cells: readonly string[]): boolean => cells.every((cell) => /^[-•]$/.test(cell));

/** The rows of a grid with a rule between all its rows, which may be several lines high. */
function ruledRows(rows: readonly Row[]): Table | null {
  const tops = rows.flatMap(({ isUnderRule }, at) => (at === 0 || isUnderRule ? [at] : []));
  const bands = tops.map((top, at) => rows.slice(top, tops[at + 1]).map(({ cells }) => cells));
  const table = bands.flatMap((band) =>
    band.every(isBlank) ? band.slice(0, 1) : band.filter((row) => !isBlank(row)),
  );
  return bands.length > 1 && isEven(bands) && table.length === bands.length ? table : null;
}

/** Drops row numbers, or bullets, from beside a square. */
function withoutMargin(table: Table): Table {
  const [firsts, rest] = [table.map(([first = '']) => first), table.map((row) => row.slice(1))];
  const areBullets = isDashes(firsts) && rest.flat().includes('0') && !rest.flat().includes('-');
  const isMargin = areBullets || (isCount(firsts) && firsts.every(Boolean));
  return isMargin && sideOf(rest) === table.length ? rest : table;
}

function withoutBlanks(table: Table): Table {
  const cols = new Set(table.flatMap((row) => row.flatMap((cell, col) => (cell ? [col] : []))));
  return table.filter((row) => !isBlank(row)).map((row) => row.filter((_, at) => cols.has(at)));
}

/** The square that is left when edges with no figure come off, or else the table itself. */
function cropped(table: Table): Table {
  const side = Math.min(4, table.length, transpose(table).length);
  const crop = (rows: Table): Table => {
    const hasFigure = rows.map((cells) => cells.some(isNumber));
    const end = Math.max(side, hasFigure.lastIndexOf(true) + 1);
    return transpose(rows.slice(Math.min(hasFigure.indexOf(true), end - side), end));
  };
  const isSquare = (each: Table): boolean =>
    sideOf(each) >= side || each.flat().length === side ** 2;
  return [crop(crop(table)), withoutBlanks(table)].find(isSquare) ?? table;
}

/** Whether tiles among spaces leave room for a blank cell. No program makes a column over 8 wide. */
function hasRoom(text: string): boolean {
  const width = [...text.matchAll(/\b(\d+)( +)(?=(\d+))/g)]
    .map(([, left = '', gap = '', right = '']) => gap.length + Math.max(left.length, right.length))
    .reduce((least, each) => Math.min(least, each), 8);
  return !/[,;\t]|\|.*\|.*\|/.test(text) && text.includes(' '.repeat(width));
}

/** Whether a table that is not drawn cell by cell could be read as another board. */
function isUnclear(table: Table, text: string, isSpelt: boolean): boolean {
  const [side, width, cells] = [sideOf(table), table[0]?.length ?? 0, table.flat()];
  const ways = [table, transpose(table)];
  const hasBlankLine = ways.flat().some(isBlank);
  if (side < 4 && !isSpelt && hasRoom(text)) return true;
  // A short list with a label, a bar or a gap may be anything.
  if (isList(table)) return side < 4 && (hasBlankLine || /[|:]/.test(text));
  // A blank line may be a margin, around a full rectangle or around the usual board.
  const isOneLineShort = side > 2 && cells.filter(isTile).length === side * (side - 1);
  const holdsUsualBoard = side === 5 && sideOf(cropped(table)) === 4;
  if (side) return hasBlankLine && (isSpelt || isOneLineShort || holdsUsualBoard);
  // A rectangle may be a square with a margin, bullets or a rule, or two squares side by side.
  const marks = new Set(cells.filter((cell) => valueOf(cell) === 0));
  const mayBeTwo = width > 5 && width >= 2 * table.length && /[|/;\t]|\S {2}/.test(text);
  const hasDashes = ways.some((lines) => sideOf(lines.filter((line) => !isDashes(line))));
  return hasBlankLine || hasDashes || marks.size > 1 || mayBeTwo;
}

export function gridOf(rows: readonly Row[]): Position {
  const [first, second] = rows;
  const doubt: Doubt = { cause: 'unclear-edges', line: first?.number ?? 1 };
  const text = rows.map((row) => row.text).join('\n');
  const ruled = ruledRows(rows);
  const written = ruled ?? rows.map(({ cells }) => cells);
  const hasBorders = /[|[]/.test(text) && written.every((cells) => !cells[0] && !cells.at(-1));
  const inside = withoutMargin(hasBorders ? written.map((cells) => cells.slice(1, -1)) : written);
  const isSpelt = inside.flat().some((cell) => cell && valueOf(cell) === 0);
  // With no rule above them, the outer bars of `|2|4|` may divide four cells.
  const isOpen = hasBorders && !isSpelt && !first?.isUnderRule;
  if (isOpen && sideOf(written) > 2) return { table: written, doubt };

  const isDrawn = ruled && hasBorders && !isSpelt && !isOpen;
  const filled = withoutBlanks(inside);
  const isFull = isEven(filled) && !filled.flat().includes('');
  const isLarge = sideOf(filled) >= (isEven(inside) ? 4 : 3);
  const areBlanksSpare = sideOf(inside)
    ? isSpelt && isLarge
    : isLarge || (isSpelt && filled.length > Math.min(2, inside.length - 1));
  const table = isFull && areBlanksSpare && !isDrawn ? filled : inside;
  if (!isEven(table)) return { table };

  const mayFollow = (row: Row, above = row): boolean =>
    row.number - above.number <= (row.isUnderRule ? 2 : 1);
  const mayLackRow = !sideOf(table) || (isFull && !isSpelt && !isLarge && !ruled);
  const gap = mayLackRow && !isList(table) && rows.find((row, at) => !mayFollow(row, rows[at - 1]));
  const cause = table.length === 2 * transpose(table).length ? 'second-board' : doubt.cause;
  if (gap) return { table: cropped(table), doubt: { cause, line: gap.number } };
  // Markdown needs a header, so a blank one may be no row.
  const hasBlankHeader = !ruled && second?.isUnderRule && isBlank(table[0] ?? []);
  const isSure = isDrawn || !(hasBlankHeader || isUnclear(table, text, isSpelt));
  return isSure ? { table } : { table: cropped(table), doubt };
}
