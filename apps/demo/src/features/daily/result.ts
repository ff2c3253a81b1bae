import { toBoard, type Game } from '@2048/core';
import { dateOf, dayOf } from '../../games/days.js';

const SQUARES: readonly (readonly [from: number, square: string])[] = [
  [2048, '🟪'],
  [512, '🟩'],
  [128, '🟨'],
  [32, '🟥'],
  [8, '🟧'],
];

function squareOf(value: number): string {
  return SQUARES.find(([from]) => value >= from)?.[1] ?? '⬜';
}

/** A result to paste into a chat: the day, a summary, the last board in colours, and where to play. */
export function formatResult(game: Game, summary: string, site: string): string {
  const rows = toBoard(game.state).map((row) => row.map(squareOf).join(''));
  return [`2048 · ${dateOf(dayOf(game.seed))}`, summary, ...rows, `${site}#daily`].join('\n');
}
