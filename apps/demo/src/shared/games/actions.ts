import { serializeGame, type Game } from '@2048/core';
import { leaveFor, visit } from '../navigation/place.js';

/** Opens a screen on a game, at its present position. With `keepPanel`, Back returns to the panel. */
export function openWith(
  screen: 'replay' | 'review' | 'practice',
  game: Game,
  { keepPanel = false } = {},
): void {
  (keepPanel ? visit : leaveFor)(screen, serializeGame(game));
}

export function downloadGame(game: Game): void {
  const { rules, score } = game.state;
  Object.assign(document.createElement('a'), {
    download: `2048-${rules.rows}x${rules.cols}-${score}.json`,
    href: `data:application/json,${encodeURIComponent(serializeGame(game))}`,
  }).click();
}
