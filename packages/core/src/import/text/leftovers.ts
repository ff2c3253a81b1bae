// Judges the lines around a board: whether one of them might be a row after all.
import type { Table } from '../reading.js';
import { sideOf, usualLength } from '../table.js';
import { cellsOf, isCell, isNumber, isValid } from './cell.js';
import type { Line } from './lines.js';
import { withoutNamedFigures } from './score.js';

/** Two letters, so that one typo makes no word, or one character of a script that has no case. */
const WORD = /\p{L}{2}|\p{Lo}/u;
const SIZE = /\b([2-9]|10) ?[x×] ?([2-9]|10)\b/g;
/** A rule that cannot be a row: it has a corner, or long dashes between bars, and no blank cell. */
const RULE = /^(?!.*\|[ .]+\|).*(?:[+─-╿]|\|[ :]*[-_=]{2})/;

function isFigure(piece: string): boolean {
  return isNumber(piece) && isValid(piece);
}

/** The pieces of a line, without the figures that it explains: a size, a score, the game's name. */
function piecesOf({ text }: Line): string[] {
  const unnamed = withoutNamedFigures(text).replace(SIZE, '?');
  const isTitle =
    /^[^\d|;\t]*2048[^\d|\t]*$/.test(unnamed.trim()) && /\p{L}{2}|[=*~#?]|---/u.test(unnamed);
  const plain = isTitle ? unnamed.replace('2048', '?') : unnamed;
  return cellsOf(plain.replace(/[[\](){}]/g, ' ')).filter((piece) => /[^:]$/.test(piece));
}

/** The longest run of cells in a line, among those whose figures are mostly tiles. */
export function runIn(line: Line): string[] {
  if (!/\d\W+\d|\d\W{3}|\W{3}\d/.test(line.text)) return [];
  const runs: string[][] = [[]];
  for (const piece of piecesOf(line)) {
    if (isCell(piece)) runs.at(-1)?.push(piece);
    else runs.push([]);
  }
  const isSound = (figures: string[]): boolean =>
    figures.filter(isValid).length * 2 > figures.length;
  return runs.reduce(
    (longest, run) =>
      run.length > longest.length && isSound(run.filter(isNumber)) ? run : longest,
    [],
  );
}

/** Whether a line might be a row of a board whose rows are all there, as a square's are. */
export function isLikeRow(line: Line, width: number): boolean {
  if (!/\d/.test(line.text)) return false;
  if (line.kind === 'row' && !line.label) return true;
  const pieces = piecesOf(line);
  const tiles = pieces.filter(isFigure).length;
  const hasOneTypo = pieces.length === width && pieces.filter(isCell).length >= width - 1;
  const isWordless = !WORD.test(line.text);
  if (runIn(line).length >= width) return true;
  return tiles > 1 ? hasOneTypo || isWordless : tiles > 0 && hasOneTypo && isWordless;
}

/** A board that is not square may well have lost a row, so there a poor likeness is enough. */
export function isFaintlyLikeRow(line: Line, width: number): boolean {
  const { kind, label, text } = line;
  if (kind === 'blank' || (kind === 'rule' && RULE.test(text))) return false;
  if (kind === 'row' && !label) return true;
  const pieces = piecesOf(line);
  const isRepeated = pieces.length === width && width > 1 && new Set(pieces).size === 1;
  const isDivided =
    !WORD.test(text) && !pieces.includes('?') && cellsOf(text).length >= Math.max(3, width - 1);
  const speaksOfRow = /\b(?:row|empty|blank|zero)\b|^(?:\.\.\.|…)$/i.test(text);
  return pieces.some(isFigure) || (!label && (isRepeated || isDivided || speaksOfRow));
}

/** Whether a line gives a size, such as `4x4`, that the board does not have either way round. */
export function givesOtherSize({ text }: Line, table: Table): boolean {
  const sizes = [...text.matchAll(SIZE)].map(([, one, other]) => `${one} ${other}`);
  if (sizes.length === 0) return false;
  const [rows, cols] = [sideOf(table) || table.length, sideOf(table) || usualLength(table)];
  return !sizes.includes(`${rows} ${cols}`) && !sizes.includes(`${cols} ${rows}`);
}
