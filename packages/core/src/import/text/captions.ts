import { cellsOf, valueOf } from './cell.js';
import { SCORE_WORD } from './score.js';

/** One typo makes one letter at most, so it never makes a word. */
export const WORD = /\p{L}{2}|\p{Lo} ?\d* ?\p{Lo}/u;
/** Cells with letters in them, and a `k` tile with a typo. */
const LETTERED_CELL = /none|null|nil|\dk|\b\d*[a-z]k\b/gi;
const FIGURE = /[\d._·-]/;
/** No word explains three cells that stand before it. */
const ROW_START = /^[\s|]*(?:(?:\d+|[._·-])[\s|,;]+){3}/;
/** What may stand before a row, such as `Row 1:` or `>`. */
const LABEL = /^(?:\s*(?!none|null|nil)\p{L}[^:=|]{0,40}[:=]| *[>$]{1,3}) */iu;
/** What may stand after a row, such as `Score: 4` or `# last row`. */
const ASIDE = /(\P{L}[\s|])(?:#\s(?![^#]*# )|\/\/|<-|\p{L}[\p{L} ]{0,20}:|score\b|best\b).*/iu;
/** Titles with no word. */
const TITLES = [
  /^[#*=~%[ ]*2048[\]#*=~! ]*$/, // # 2048
  /^([-._]{2,}) *2048 *\1$/, // -- 2048 --
  /^\| +2048 +\|$/, // | 2048 |
  /^2048[-( ]+(?:\d+[x×]\d+|[v#]\d[\d.]*)\)?$/, // 2048 (4x4), 2048 v2
  /^\d+ [x×] \d+$/, // 4 x 4
];

/** Whether a text is a title, or has a word for each of its tiles or for each two of its figures. */
export function isCaption(line: string): boolean {
  const text = line.replace(LETTERED_CELL, '0');
  if (!WORD.test(text)) return TITLES.some((title) => title.test(line.replace(/^ +/, '')));
  const words = text.match(/\p{L}{2,}/gu)?.length ?? 1;
  const pieces = cellsOf(text.replace(/[()[\]{}]/g, ' '));
  const figures = pieces.filter((piece) => FIGURE.test(piece) && !WORD.test(piece));
  const tiles = figures.filter((figure) => valueOf(figure) !== null);
  return !ROW_START.test(text) && (tiles.length <= words || figures.length <= 2 * words);
}

export function withoutAside(text: string): string {
  return text.replace(ASIDE, (aside, edge: string) => (isCaption(aside.slice(2)) ? edge : aside));
}

export function withoutLabel(text: string): string {
  return text.replace(LABEL, (label) => (SCORE_WORD.test(label) ? label : ''));
}

/** Whether a line is a heading such as `SCORE BEST`, and the next has a figure for each word. */
export function isScoreHeading(text: string, next: string): boolean {
  const words = text.replace(/\b(?:high|top|your)\b/gi, '').match(/[\p{L}\d]+/gu) ?? [];
  const isHeading = words.every((word) => SCORE_WORD.test(word) || /^(?:moves|time)$/i.test(word));
  return isHeading && words.length === next.match(/\d+(?:[,.]\d{3}\b)?/g)?.length;
}
