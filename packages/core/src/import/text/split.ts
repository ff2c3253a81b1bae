import { bare, isCell } from './cell.js';

/** A line, divided into cells. */
export interface Split {
  readonly cells: readonly string[];
  readonly separator: string;
}

const SEPARATORS = ['|', '\t', ';', ','];

/** How many of the cells could not be cells. */
export function faultsOf({ cells }: Split): number {
  return cells.filter((cell) => !isCell(cell)).length;
}

export function isRow(split: Split): boolean {
  return split.cells.length > 1 && faultsOf(split) === 0;
}

/** A line without the separators at its ends. */
export function unframe(text: string): string {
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
export function split(text: string): Split {
  const splits = splitsOf(text);
  const hasOneFault = (one: Split): boolean => one.cells.length > 2 && faultsOf(one) === 1;
  return (
    splits.find(isRow) ??
    splitsOf(bare(unframe(text))).find(isRow) ??
    splits.find(hasOneFault) ??
    splits[0] ?? { cells: [], separator: ' ' }
  );
}
