import { cellsOf, isCell, isValid } from './cell.js';
import type { Line } from './lines.js';
import { SCORE_WORD } from './score.js';

/** Two letters, so that one typo makes no word. */
const WORD = /\p{L}{2}|\p{Lo} ?\d* ?\p{Lo}/u;
/** A tile such as `16k` has one letter already, and a typo may add another. */
const K_TILE = /\d{1,9}k|(?:^|\P{L})\p{L}k\b/giu;
/** Two cells of a grid with no letter in them. */
const GRID_START = /^\|(?:[^|\p{L}]*\|){2}/u;
/** What may stand before a row, such as `Row 1:`, `>`, or a bullet among commas. */
const LABEL = /^(?:\s*\p{L}[^:=|]{0,40}[:=]| *[>$]{1,3}| *-(?= \w+,)) */iu;
/** What may stand after a row, such as `Score: 4` or `# last row`. */
const ASIDE = /(\P{L}[\s|])(?:#\s(?![^#]*# )|\/\/|<-|\p{L}[\p{L} ]{0,20}:|score\b|best\b).*/iu;
const WORDLESS_TITLES = [
  /^[#*=~%[ ]*2048[\]#*=~! ]*$/, // # 2048
  /^([-._]{2,}) *2048 *\1$/, // -- 2048 --
  /^\| +2048 +\|$/, // | 2048 |
  /^2048[-( ]+(?:\d+[x×]\d+|[v#]\d[\d.]*)\)?$/, // 2048 (4x4), 2048 v2
  /^\d+ [x×] \d+$/, // 4 x 4
];

function piecesOf(text: string): string[] {
  return cellsOf(text.replace(/[()[\]{}]/g, ' ')).filter(Boolean);
}

function areThreeCells(pieces: readonly string[]): boolean {
  return pieces.filter(isValid).length === 3;
}

/** Whether a row may stand after a text's words, as in `my board is 2 0 4`. */
export function endsAsRow(text: string): boolean {
  return WORD.test(text) && areThreeCells(piecesOf(text).slice(-3));
}

/** Whether a line is a title, or has words enough to explain its figures. */
export function isCaption(line: string): boolean {
  const text = line.replace(K_TILE, ' 0').replace(/^ +/, '');
  if (!WORD.test(text)) return WORDLESS_TITLES.some((title) => title.test(text));
  const words = text.match(/\p{L}{2,}/gu)?.length ?? 1;
  const pieces = piecesOf(text);
  const figures = pieces.filter((piece) => /[\d._-]/.test(piece) && !WORD.test(piece));
  const tiles = figures.filter(isValid);
  // A word may explain one tile (`Next 2`), or two figures of any kind (`Size 4 4`).
  const isExplained = tiles.length <= words || figures.length <= 2 * words;
  // No word explains a row that stands before it, as in `2 8 0 0 last row`.
  return isExplained && !areThreeCells(pieces.slice(0, 3)) && !GRID_START.test(text);
}

/** Whether a caption could be a row of that width with a fault: `x x x`, `2 NaN NaN`, `2048 - 4x4`. */
export function resemblesRow({ text, cells }: Line, width: number): boolean {
  // A lost line break joins a row to the caption above it.
  if (cells.length > width && cells.slice(1 - width).every(isValid)) return true;
  if (!WORD.test(text))
    return cells.length === width || cells.some((cell) => /^(?:-|_+)$/.test(cell));
  const faults = new Set(cells.filter((cell) => !isCell(cell)));
  const hasOneWord = faults.size === 1 && piecesOf(text).length > 1 && !SCORE_WORD.test(text);
  return cells.length === width && hasOneWord;
}

export function withoutAside(text: string): string {
  // A lost line break may have joined the next row or rule to it.
  const isAside = (tail: string): boolean =>
    isCaption(tail) && !endsAsRow(tail) && !/---|\| *\|/.test(tail);
  return text.replace(ASIDE, (tail, edge: string) => (isAside(tail.slice(2)) ? edge : tail));
}

export function withoutLabel(text: string): string {
  return text.replace(LABEL, (label) => (SCORE_WORD.test(label) ? label : ''));
}
