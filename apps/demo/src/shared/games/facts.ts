import type { GameState } from '@2048/core';

export function largestTile({ cells }: GameState): number {
  return Math.max(...cells.map((tile) => tile?.value ?? 0));
}
