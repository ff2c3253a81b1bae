import { reduce, serializeGame, toBoard, type Game, type Turn } from '@2048/core';
import type { Review, TurningPoint } from '@2048/solver';
import { practiceFrom } from '../practice.js';
import type { KeptTurningPoint, ReviewSummary } from './summary.js';

function playOn(game: Game, turn: Turn): Game {
  return reduce(reduce(game, turn), { type: 'keepPlaying' });
}

function keep(game: Game, { example, ...point }: TurningPoint): KeptTurningPoint {
  const { state } = reduce(game, { type: 'seek', to: point.position });
  return {
    ...point,
    board: toBoard(state),
    score: state.score,
    example: serializeGame(example.best.reduce(playOn, practiceFrom(state))),
  };
}

/** What is worth keeping of a game's review, in a few kilobytes however long the game. */
export function summarize(game: Game, review: Review): ReviewSummary {
  const { accuracy, strength, horizon, chances, turningPoints, setbacks } = review;
  return {
    accuracy,
    strength,
    horizon,
    fourChance: game.state.rules.fourChance,
    chances: chances.map(({ position, chance }) => [position, Number(chance.toFixed(3))]),
    turningPoints: turningPoints.map((point) => keep(game, point)),
    setbacks,
  };
}
