import { isNumber } from './cell.js';
import { excerpt, Refused } from './refusals.js';

/** A word that marks the numbers near it as scores. */
export const SCORE_WORD = /score|\bbest\b|\bpoints\b|[得总總最高]分|分[数數]|スコア/i;

const CAPTIONED_SCORE =
  /(?<!(?:best|high|hi|top|max|最高)[ \t|_-]{0,9})(?:\bscore|得分|分[数數])[\s:=;,|"*]{0,20}(\d{1,3}(?:[,.' ]\d{3})+|\d+)(?![.,]?\d)/gi;

function ungroup(text: string): string {
  return /^\d{1,3}(?:[,.' ]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
}

/** The score that a save holds. */
export function readScore(text: string): number {
  const digits = ungroup(text);
  const score = Number(digits);
  if (isNumber(digits) && Number.isInteger(score) && score >= 0) return Math.abs(score);
  throw new Refused('bad-score', { value: excerpt(text) });
}

/** The score that the captions give, if they give exactly one. */
export function captionedScore(captions: string): number | undefined {
  const matches = captions.matchAll(CAPTIONED_SCORE);
  const [score, other] = new Set(Array.from(matches, ([, text = '']) => Number(ungroup(text))));
  return other === undefined && Number.isInteger(score) ? score : undefined;
}
