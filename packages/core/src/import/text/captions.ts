// Accounts for the lines around a board, and finds its score: rules 5 and 6 of docs/imports.md.
import { rankOf } from '../../rules/board.js';
import type { Position, Table } from '../reading.js';
import { sideOf } from '../table.js';
import { cellsOf, isCount, isNumber, isTile, valueOf, wholeNumber } from './cell.js';

export interface Caption {
  /** Of its line in the text, from 1. */
  readonly number: number;
  readonly text: string;
}

// No list of words is complete. A figure whose word is missing here gives a draft, not a wrong score.
const SCORE = String.raw`s[ck][oó]re?|points|pts|p[ou]nt[oe][sn]|punti|punteggio|p[ou]ntua\p{L}{1,4}|punkt(?:e|y|zahl|estand)|po[äe]ng|pisteet|puan|wynik|điểm|сч[её]т|очк(?:и|ов)|рахунок|النقاط|[得總总积]分|分[数數]|得点|スコア|점수`;
const OTHER = String.raw`(?:best|high(?:est)?|hi|top|max|r[eé][ck]orde?|target|need|average|avg|previous|meilleur|mejor|melhor|migliore?|höchste|лучший|рекорд|الأفضل|最高分?|ベスト|ハイ|최고)[ _-]?(?:${SCORE}|tile)?|moves?|turns?|steps?|time|level|seed|size|row|züge|jugadas|jogadas|coups|ходы|النقلات|步数|手数|이동`;
/** What may stand between a name and its figure. */
const LINK = String.raw`(?: (?:is|was|of|now))*(?:,|(?:[\s:=;|"'*>\x60.]|-(?!\d)){0,30})`;
/** A number with all that is joined to it, so that a date, a time, `4x4` or a typo is one figure. */
const FIGURE = String.raw`[-+]?(?:\d{1,3}(?:[,.' ]\d{3}){1,9}(?!\d)|\d+)(?:[-.,:/a-z×\ufffd]\d+| \d\d?$)*(?:k\b)?`;
/** A figure, with any name before it and any unit after it. */
const NAMED = String.raw`(?:(?:\b|(?![a-z]))(?<other>${OTHER})${LINK}|(?:(?:your|my|the|current|final|total|当前)[ _]?)?(?<name>${SCORE})${LINK})?(?<figure>${FIGURE})(?<unit> ?(?:${SCORE})(?!\p{L}| ?[:=]))?`;
const FIGURES = /* @__PURE__ */ new RegExp(NAMED, 'giu');
const NAMES = /* @__PURE__ */ new RegExp(`${OTHER}|${SCORE}`, 'giu');
const SCORE_WORD = /* @__PURE__ */ new RegExp(SCORE, 'iu');
const SIZE = /[-(]? ?\b([2-9]|10) ?[x×] ?([2-9]|10)\b\)?/g;
/** Digits that are no cell: a date, a time, or a column's name such as `c1`. */
const NO_CELL = /\b(?:\d{1,4}([-/.])\d\d?\1\d{1,4}|\d\d?(?::\d\d)+|[a-z]\d)\b/gi;
/** Two letters, so that one typo makes no word, or one character of a script that has no case. */
const WORD = /\p{L}{2}|\p{Lo}/u;
export const TITLE: RegExp =
  /^ {0,40}(?:[-=*#~_]{2,} *2 *0 *4 *8 *[-=*#~_]{2,}|(?:[#|] *)?2048(?: *\|)?) *$/;

/** A line of figures under a heading such as `SCORE BEST`, with each after its name. */
export function underHeading(heading: string, line: string): string {
  if (/\p{L}/u.test(line) || /[\p{L}\d]/u.test(heading.replace(NAMES, ''))) return line;
  const [names, figures] = [heading.match(NAMES), line.match(/\d+(?:[,.]\d{3}\b|:\d\d)*/g)];
  if (!names || names.length !== figures?.length) return line;
  return names.map((name, at) => `${name}: ${figures[at]}`).join(', ');
}

/** Whether a line might be a row. Beside a board that may be short of one, a hint is enough. */
function mightBeRow(line: string, width: number, known: Set<string>, mayBeShort: boolean): boolean {
  if (WORD.test(line) && !/\d/.test(line)) return mayBeShort && /\b(?:empty|rows?)\b/i.test(line);
  const text = line.replace(/\] *\[/g, '|').replace(/[[\](){}]/g, ' ');
  const pieces = cellsOf(text);
  const cells = pieces.filter((cell) => cell && (known.has(cell) || isTile(cell) || cell === '0'));
  // Beside a few tiles and no empty cell, a lone figure may be a row whose other cells are blank.
  if (isNumber(text.trim()) && (mayBeShort || width < 4) && [...known].every(isTile)) return true;
  if (TITLE.test(text)) return !cells.every(isNumber);
  if (!mayBeShort && (text.trim() === `${width}` || isCount(pieces))) return false;
  if (!WORD.test(text)) {
    const isRule = /[+─-╿]|\|[ :]*[-_]{3}|:-/.test(text) && !/\| +\|/.test(text) && !cells[0];
    const repeats = cells.length > 1 || (mayBeShort && new Set(pieces).size < pieces.length);
    return /\d/.test(text) || (repeats && !isRule);
  }
  const unnamed = text.replace(FIGURES, (all) => (WORD.test(all) ? '' : all));
  const figures = cellsOf(unnamed).filter((piece) => isTile(piece) || piece === '0');
  const enough = Math.max(pieces.length === width ? 2 : 3, width - 1);
  if (figures.length >= width || (figures[0] && cells.length >= enough)) return true;
  const isGameName = cells.join() === '2048' && !pieces.includes('');
  return mayBeShort && figures.length > 0 && !isGameName;
}

/** The score that the captions give, with a doubt if they may hold one that is not certain. */
export function scoreIn(captions: readonly Caption[], table: Table): Omit<Position, 'table'> {
  // A tile of 2^k has earned from (k − 2) × 2^k, if made of 4s, to (k − 1) × 2^k, if made of 2s.
  const tiles = table.flat().map((cell) => valueOf(cell) ?? 0);
  const earned = (unpaid: number): number =>
    tiles.reduce((sum, tile) => sum + tile * Math.max(0, rankOf(tile) - unpaid), 0);
  const [least, most] = [earned(2), earned(1)];
  const figures = captions.flatMap(({ number: line, text }) => {
    if (!/\d/.test(text)) return [];
    const speaksOfScore = SCORE_WORD.test(text);
    return [...text.matchAll(FIGURES)].flatMap(({ groups = {}, index }) => {
      const { other, name, figure = '', unit } = groups;
      const [value, before] = [wholeNumber(figure), text.slice(Math.max(0, index - 2), index)];
      // Another word may change a name's meaning, and a post on a forum has points too.
      const isStated = !/\p{L}[ _]?$|\($/u.test(before) && (name ?? (unit && value >= least / 2));
      // Other games score a little differently, so the bounds are widened for a doubt.
      const isNear = value % 2 === 0 && value > least / 2 && value <= most * 2;
      const mayBe = speaksOfScore || (isNear && (!isTile(figure) || /[:=]/.test(before)));
      return mayBe && !other && !figure.startsWith('+') ? [{ line, value, isStated }] : [];
    });
  });
  const stated = figures.filter(({ isStated }) => isStated);
  const best =
    stated[0] ?? figures.find(({ value }) => value >= least && value <= most) ?? figures[0];
  const score = best && best.value >= 0 ? best.value : undefined;
  if (!best || (best.isStated && stated.every(({ value }) => value === score))) return { score };
  return { score, doubt: { cause: 'unclear-score', line: best.line } };
}

/** A board with its score, and with a doubt unless its captions are all explained. */
export function accountFor(captions: Caption[], found: Position, mayBeShort = false): Position {
  const { table } = found;
  const [rows, cols] = [sideOf(table) || table.length, sideOf(table) || (table[0]?.length ?? 0)];
  const known = new Set(table.flat());
  const line = captions.find(({ text }) => {
    const sizes = [...text.matchAll(SIZE)].map(([, one, other]) => `${one} ${other}`);
    const isOtherSize =
      sizes.length > 0 && !sizes.includes(`${rows} ${cols}`) && !sizes.includes(`${cols} ${rows}`);
    return (
      isOtherSize ||
      mightBeRow(text.replace(SIZE, '').replace(NO_CELL, ''), cols, known, mayBeShort)
    );
  })?.number;
  const { score, doubt } = found.score === undefined ? scoreIn(captions, table) : found;
  return { table, score, doubt: line ? { cause: 'unclear-line', line } : (found.doubt ?? doubt) };
}
