import { reduce, type Game, type GameState } from '@2048/core';
import { largestTile } from '../../shared/games/facts.js';

const MAX_SAMPLES = 160;

export interface Point {
  readonly position: number;
  readonly score: number;
}

/** The move that first made a tile. */
export interface Milestone extends Point {
  readonly tile: number;
}

export interface Timeline {
  /** Evenly spaced, from the first position to the last. */
  readonly scores: readonly Point[];
  /** Smallest first. */
  readonly milestones: readonly Milestone[];
}

function stateAt(game: Game, to: number): GameState {
  return reduce(game, { type: 'seek', to }).state;
}

/** The largest tile never shrinks, so halving finds it without a walk through the game. */
function findMilestone(game: Game, tile: number): Milestone {
  let [low, high] = [0, game.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (largestTile(stateAt(game, middle)) >= tile) high = middle;
    else low = middle + 1;
  }
  return { tile, position: low, score: stateAt(game, low).score };
}

/** A game's shape, for a chart, at a cost that hardly grows with its length. */
export function timelineOf(game: Game): Timeline {
  const steps = Math.min(game.length, MAX_SAMPLES);
  const scores = Array.from({ length: steps + 1 }, (_, index) => {
    const position = Math.round((index * game.length) / Math.max(steps, 1));
    return { position, score: stateAt(game, position).score };
  });

  const milestones: Milestone[] = [];
  const last = largestTile(stateAt(game, game.length));
  for (let tile = Math.max(8, 2 * largestTile(stateAt(game, 0))); tile <= last; tile *= 2) {
    milestones.push(findMilestone(game, tile));
  }
  return { scores, milestones };
}

/** The milestones that are at least so many moves apart. Of two that crowd, the larger stays. */
export function spacedOut(milestones: readonly Milestone[], gap: number): Milestone[] {
  const kept: Milestone[] = [];
  for (const milestone of milestones.toReversed()) {
    if ((kept[0]?.position ?? Infinity) - milestone.position >= gap) kept.unshift(milestone);
  }
  return kept;
}
