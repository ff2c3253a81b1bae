import { largestTile, turnsOf, type Game } from '@2048/core';
import { startingState } from '../../games/facts.js';

const MAX_SAMPLES = 160;
const FIRST_MILESTONE = 8;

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
  /** Where the score is the sum of the board, a removal lowers it, so this may not be the last. */
  readonly topScore: number;
}

/** A game's shape, for a chart. Every turn is looked at, since a removal can take the largest tile. */
export function timelineOf(game: Game): Timeline {
  const start = startingState(game);
  const stride = Math.ceil(game.length / MAX_SAMPLES);
  const scores: Point[] = [{ position: 0, score: start.score }];
  const milestones: Milestone[] = [];
  let largest = Math.max(FIRST_MILESTONE / 2, largestTile(start));
  let topScore = start.score;
  let position = 0;

  for (const { after } of turnsOf(game)) {
    const { score, lastMove } = after;
    position++;
    topScore = Math.max(topScore, score);
    if (position % stride === 0 || position === game.length) scores.push({ position, score });
    if (lastMove?.merges.some(({ tile }) => tile.value > largest)) {
      largest = largestTile(after);
      milestones.push({ tile: largest, position, score });
    }
  }
  return { scores, milestones, topScore };
}

/** The milestones that are at least so many moves apart. Of two that crowd, the larger stays. */
export function spacedOut(milestones: readonly Milestone[], gap: number): Milestone[] {
  const kept: Milestone[] = [];
  for (const milestone of milestones.toReversed()) {
    if ((kept[0]?.position ?? Infinity) - milestone.position >= gap) kept.unshift(milestone);
  }
  return kept;
}
