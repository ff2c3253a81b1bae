// Which position of a game is practised, and what to aim for there.

import { largestTile, legalMoves, reduce, type Game, type GameState } from '@2048/core';
import { firstMilestone, largestPossible } from '../../games/facts.js';
import { practiceFrom } from '../../games/practice.js';

/** So many empty cells leave a game worth saving, or a quarter of a small board. */
const ROOM = 4;

function hasRoom({ cells }: GameState): boolean {
  return cells.filter((cell) => !cell).length >= Math.min(ROOM, cells.length / 4);
}

/** The game as it stands or, if it has no move, the last of its boards that had room. */
export function worthPractising(game: Game): Game {
  if (legalMoves(game.state).length > 0) return game;
  let earlier = game;
  while (earlier.position > 0 && !hasRoom(earlier.state))
    earlier = reduce(earlier, { type: 'seek', to: earlier.position - 1 });
  return practiceFrom(earlier.state);
}

/** The least and the greatest tile that can be a goal. */
export function goalRange(start: GameState): [least: number, greatest: number] {
  const next = 2 * largestTile(start);
  return [next, Math.max(next, largestPossible(start.rules))];
}

/** The next tile. A board that has only just been dealt would make that in a move or two, so it aims higher. */
export function defaultGoal(start: GameState): number {
  const [next, greatest] = goalRange(start);
  const isDeal = start.score === 0 && next <= 8 && start.cells.filter(Boolean).length <= 2;
  return isDeal ? Math.min(firstMilestone(start.rules), greatest / 2) : next;
}
