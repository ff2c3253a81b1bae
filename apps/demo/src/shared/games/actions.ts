import { serializeGame, type Game } from '@2048/core';
import { leaveFor, visit } from '../navigation/place.js';
import { atEnd } from './facts.js';

const DOWNLOAD_MS = 60_000;

/** Opens a screen on a game, at its present position. With `keepPanel`, Back returns to the panel. */
export function openWith(
  screen: 'replay' | 'review' | 'practice',
  game: Game,
  { keepPanel = false } = {},
): void {
  (keepPanel ? visit : leaveFor)(screen, serializeGame(game));
}

export function downloadJson(name: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { download: `${name}.json`, href }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function downloadGame(game: Game): void {
  const { rules, score } = atEnd(game).state;
  downloadJson(`2048-${rules.rows}x${rules.cols}-${score}`, serializeGame(game));
}
