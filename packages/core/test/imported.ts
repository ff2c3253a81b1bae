import { importGame, toBoard, type Board, type Game, type Refusal } from '@2048/core';

type Input = Parameters<typeof importGame>[0];

export function gameIn(input: Input): Game {
  const result = importGame(input, { seed: 1 });
  if (!result.ok) throw new Error(`Refused: ${result.error.message}`);
  return result.game;
}

export function boardIn(input: Input): Board {
  return toBoard(gameIn(input).state);
}

export function refusalOf(input: Input): Refusal {
  const result = importGame(input, { seed: 1 });
  if (result.ok) throw new Error(`Read as ${JSON.stringify(toBoard(result.game.state))}`);
  return result.error;
}
