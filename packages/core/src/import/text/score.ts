import { excerpt, Refused } from '../refusals.js';
import { isNumber } from './cell.js';

/** A word that marks the numbers near it as scores. */
export const SCORE_WORD = /score|\bbest\b|\bpoints\b|\bpts\b|[得总總最高]分|分[数數]|スコア/i;

const FIGURE = String.raw`(\d{1,3}(?:[,.' ]\d{3}){1,9}|\d{1,30})(?:[.,]0+)?(?![.,]?\d|k\b)`;
const BEST = String.raw`(?:best|high(?:est)?|hi|top|max|record|最高)[ \t|_-]{0,9}`;
const LINK = String.raw`(?:[\s:=;,|"*>\x60]|-[ >]|\.{2,9}){0,40}`;
const VERB = String.raw`(?: (?:is|was|of|now|currently|so far|after [\w ]{1,20}(?=:))){0,2}`;
/** What stands before or after points that are a move's, a goal's, a task's or a post's. */
const BEFORE_OTHER_POINTS = String.raw`\+|\b(?:gain|earn|add|need|worth|for)(?:s|ed)? `;
const AFTER_OTHER_POINTS = String.raw`\)| to\b| by\b|.{0,20} ago\b`;

/** The ways to state a score, the surest first. The first group marks a figure that is not it. */
const STATEMENTS = [
  String.raw`(${BEST})?(?:\bscore|得分|分[数數])${VERB}${LINK}${FIGURE}`,
  String.raw`(${BEST})?(?:score|\bpoints|\bpts) ?[:=] {0,40}${FIGURE}`,
  String.raw`(${BEST}(?:score)?${VERB}${LINK}|${BEFORE_OTHER_POINTS}|\d[.,])??\b${FIGURE} ?(?:points(?!${AFTER_OTHER_POINTS})|pts)\b`,
];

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

/** A table such as `SCORE BEST` over `64 2048`, as one caption. Null if the lines are no such table. */
export function scoreTable(heading: string, line: string): string | null {
  if (!SCORE_WORD.test(heading)) return null;
  const names = heading.match(/(?:\b(?:high|top|your) +)?[\p{L}\d]+/giu) ?? [];
  const figures = line.match(/\d+(?:[,.]\d{3}\b|:\d\d)*/g) ?? [];
  const isName = (name: string): boolean =>
    SCORE_WORD.test(name) || /^(?:moves|time|level)$/i.test(name);
  if (names.length !== figures.length || !names.every(isName) || /\p{L}{2}/u.test(line))
    return null;
  return names.map((name, index) => `${name}: ${figures[index]}`).join(', ');
}

/** The score that the captions give, if they give exactly one. */
export function captionedScore(captions: string): number | undefined {
  for (const statement of STATEMENTS) {
    const matches = [...captions.matchAll(new RegExp(statement, 'gi'))].filter(([, not]) => !not);
    const scores = new Set(matches.map(([, , figure = '']) => Number(ungroup(figure))));
    if (scores.size > 0) return scores.size === 1 ? [...scores][0] : undefined;
  }
  return undefined;
}
