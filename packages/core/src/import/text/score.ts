// Finds the score among the figures that stand around a board.
import { isTileValue, rankOf } from '../../rules/board.js';
import type { Position, Table } from '../reading.js';
import { excerpt, Refused } from '../refusals.js';
import { isNumber, valueOf } from './cell.js';

export interface Caption {
  /** Of its line in the text, from 1. */
  readonly number: number;
  readonly text: string;
}

// No list of words is complete. A figure whose word is missing here gives a draft, not a wrong score.
const SCORE = String.raw`s[ck][oó]re?|points|pts|p[ou]nt[oe][sn]|punti|punteggio|p[ou]ntua\p{L}+|punkt(?:e|y|zahl|estand)|po[äe]ng|pisteet|puan|wynik|điểm|сч[её]т|очк(?:и|ов)|рахунок|النقاط|[得总總积]分|分[数數]|得点|スコア|점수`;
const BEST = String.raw`best|high(?:est)?|hi|top|max|r[eé][ck]orde?|target|need|average|avg|previous|meilleur|mejor|melhor|migliore?|höchste|лучший|рекорд|الأفضل|最高分?|ベスト|ハイ|최고`;
const COUNT = String.raw`moves?|turns?|steps?|time|level|seed|size|rows|cols|züge|jugadas|jogadas|coups|ходы|النقلات|步数|手数|이동`;
/** What may stand between a name and its figure. */
const LINK = String.raw`(?: (?:is|was|of|now))*(?:,|[\s:=;|"'*>\x60.-]*)$`;

const pattern = (source: string): RegExp => new RegExp(source, 'iu');
const NAME = pattern(`^(?:(?:${BEST}) ?)?(?:${SCORE}|${BEST}|${COUNT})$`);
const NAMES_SCORE = pattern(
  String.raw`(?:^|[^\p{L} _]| {2}) ?(?:(?:your|my|the|current|final|total|当前)[ _]?)?(?:${SCORE})${LINK}`,
);
const NAMES_OTHER = pattern(
  String.raw`(?:^|[^\p{L}/])(?:(?:${BEST})[ _-]?(?:${SCORE}|tile)?|${COUNT})${LINK}`,
);
const MENTIONS_SCORE = pattern(SCORE);
const UNIT = pattern(String.raw`^ ?(?:${SCORE})(?!\p{L}| ?[:=])`);
/** A number with all that is joined to it, so that a date, a time or `4x4` is one figure. */
const FIGURE = /[-+]?(?:\d{1,3}(?:[,.' ]\d{3}){1,9}(?!\d)|\d+)(?:[-.,:/x×\ufffd]\d+)*(?:k\b)?/gi;
/** How far from a figure its name is looked for. */
const REACH = 60;

interface Figure {
  readonly line: number;
  /** NaN unless it is a whole number of 0 or more. */
  readonly value: number;
  /** `stated`: `Score: 8`. `mentioned`: `Dein Score: 8`. `counted`: `I got 8 points`. `other`: `Best: 8`. */
  readonly role: 'stated' | 'mentioned' | 'counted' | 'other' | 'unknown';
}

function wholeNumber(text: string): number {
  const digits = /^\d{1,3}(?:[,.' ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
  const value = isNumber(digits) ? Number(digits) : NaN;
  return Number.isInteger(value) && value >= 0 ? Math.abs(value) : NaN;
}

/** The score that a save holds. */
export function readScore(text: string): number {
  if (wholeNumber(text) >= 0) return wholeNumber(text);
  throw new Refused('bad-score', { value: excerpt(text) });
}

function figuresIn({ number, text }: Caption): Figure[] {
  const between = text.split(FIGURE);
  return (text.match(FIGURE) ?? []).map((figure, index) => {
    const [before = '', after = ''] = [between[index]?.slice(-REACH), between[index + 1]];
    // `11 32` and `1l32` may each be one figure with a typo.
    const isBroken = index < between.length - 2 && /^[a-z ]$/i.test(after);
    const value = isBroken ? NaN : wholeNumber(figure.replace(/,0{1,2}$/, ''));
    const as = (role: Figure['role']): Figure => ({ line: number, value, role });
    // In `8 points 12 moves`, the word between two figures may belong to either.
    const isShared = index > 0 && /^ \p{L}+ $/u.test(before);
    if (NAMES_OTHER.test(before) || figure.startsWith('+')) return as('other');
    if (NAMES_SCORE.test(before) && !isShared) return as('stated');
    if (MENTIONS_SCORE.test(before)) return as(isShared ? 'counted' : 'mentioned');
    const isTileOrYear = isTileValue(value) || (index > 0 && /^20\d\d$/.test(figure));
    if (!UNIT.test(after))
      return as(isTileOrYear && !/[^\s=] ?[:=]\s*$/.test(before) ? 'other' : 'unknown');
    const standsAlone = /(?:^|[,|] ?| {2})$/.test(before) && index === between.length - 2;
    return as(standsAlone && !/\p{L}/u.test(after.replace(UNIT, '')) ? 'stated' : 'counted');
  });
}

/** A text without the figures that a word names, such as the 16 of `Moves: 16`. */
export function withoutNamedFigures(text: string): string {
  return text.replace(FIGURE, (figure, at: number) => {
    const before = text.slice(Math.max(0, at - REACH), at);
    const beginsRow = /^(?:,? +[\d.]+){2}/.test(text.slice(at + figure.length, at + REACH));
    return !beginsRow && (NAMES_SCORE.test(before) || NAMES_OTHER.test(before)) ? '?' : figure;
  });
}

/** Figures under a heading such as `SCORE BEST`, each after its name. Null if there is no such heading. */
export function underHeading(heading: string, line: string): string | null {
  if (heading.length > REACH || /\d/.test(heading) || /\p{L}/u.test(line)) return null;
  const names = heading.match(/(?:(?:high|top) )?\p{L}+/giu) ?? [];
  const figures = line.match(/\d+(?:[,.]\d{3}\b|:\d\d)*/g);
  if (names.length !== figures?.length || !names.every((name) => NAME.test(name))) return null;
  return names.map((name, index) => `${name}: ${figures[index]}`).join(', ');
}

/** The score that the captions give, with a doubt if they may hold one that is not certain. */
export function scoreIn(captions: readonly Caption[], table: Table): Omit<Position, 'table'> {
  // A tile of 2^k has earned from (k − 2) × 2^k, if made of 4s, to (k − 1) × 2^k, if made of 2s.
  const tiles = table.flat().map((cell) => valueOf(cell) ?? 0);
  const earned = (unpaid: number): number =>
    tiles.reduce((sum, tile) => sum + tile * Math.max(0, rankOf(tile) - unpaid), 0);
  const [least, most] = [earned(2), earned(1)];
  const fits = ({ value }: Figure): boolean => value >= least && value <= most;
  // Other games score a little differently, so the bounds are widened for a doubt.
  const couldBe = ({ role, value }: Figure): boolean =>
    role === 'unknown'
      ? value > 0 && value % 2 === 0 && value >= least / 2 && value <= most * 2
      : role !== 'counted' || !(value < least / 2);

  const figures = captions.flatMap(figuresIn).filter(({ role }) => role !== 'other');
  const stated = figures.filter(({ role }) => role === 'stated');
  const named = stated[0] ? stated : figures.filter((one) => one.role !== 'unknown' && fits(one));
  const candidates = named[0] ? named : figures.filter(couldBe);
  const best = candidates.find(fits) ?? candidates[0];
  if (!best) return {};
  const score = best.value >= 0 ? best.value : undefined;
  if (named[0] && named.every(({ value }) => value === score)) return { score };
  return { score, doubt: { cause: 'unclear-score', details: { line: best.line } } };
}
