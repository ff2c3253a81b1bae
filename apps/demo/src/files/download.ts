import { serializeGame, type Game } from '@2048/core';

export function downloadGame(game: Game): void {
  const { rules, score } = game.state;
  Object.assign(document.createElement('a'), {
    download: `2048-${rules.rows}x${rules.cols}-${score}.json`,
    href: `data:application/json,${encodeURIComponent(serializeGame(game))}`,
  }).click();
}
