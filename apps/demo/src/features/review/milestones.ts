import { largestTile, turnsOf, type Game } from '@2048/core';
import { startingState } from '../../games/facts.js';

const FIRST_MILESTONE = 8;

/** The first position to have a tile. */
export interface Milestone {
  readonly position: number;
  readonly tile: number;
}

/** Smallest first. Every turn is looked at, since a removal can take the largest tile. */
export function milestonesOf(game: Game): Milestone[] {
  const milestones: Milestone[] = [];
  let largest = Math.max(FIRST_MILESTONE / 2, largestTile(startingState(game)));
  let position = 0;

  for (const { after } of turnsOf(game)) {
    position++;
    if (after.lastMove?.merges.some(({ tile }) => tile.value > largest)) {
      largest = largestTile(after);
      milestones.push({ tile: largest, position });
    }
  }
  return milestones;
}

/** The milestones that are at least so many moves apart. Of two that crowd, the larger stays. */
export function spacedOut(milestones: readonly Milestone[], gap: number): Milestone[] {
  const kept: Milestone[] = [];
  for (const milestone of milestones.toReversed()) {
    if ((kept[0]?.position ?? Infinity) - milestone.position >= gap) kept.unshift(milestone);
  }
  return kept;
}
