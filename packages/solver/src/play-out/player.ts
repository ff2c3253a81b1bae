import type { Boards } from './boards.js';

/** How well the play-outs' player plays. */
export type Strength = 'casual' | 'skilled' | 'expert';

interface Skill {
  /** The share of its moves in which it takes its second choice. */
  readonly slips: number;
  /** With at most this many empty cells, it thinks about the next tile and its own reply. */
  readonly thinksAt: number;
  /** About how long it takes over a move, beside a player that never thinks. */
  readonly work: number;
}

export const SKILLS: Readonly<Record<Strength, Skill>> = {
  casual: { slips: 0.2, thinksAt: -1, work: 1 },
  skilled: { slips: 0.05, thinksAt: -1, work: 1 },
  expert: { slips: 0.002, thinksAt: 2, work: 3 },
};

// Boards 0 to 3 hold what each direction leaves.
export const CURRENT = 4;
const WITH_TILE = 5;
const REPLY = 6;

export const NO_MOVE = -1;
/** Below the liking for any board. */
const LOST = -(2 ** 29);

/** The mean liking for the best reply, over the cells where a 2 may come. */
function likeReplies(boards: Boards, board: number): number {
  const emptyCount = boards.countEmpty(board);
  let sum = 0;
  for (let nth = 0; nth < emptyCount; nth++) {
    boards.spawn(board, nth, 1, WITH_TILE);
    let best = LOST;
    for (let direction = 0; direction < 4; direction++) {
      if (boards.slide(WITH_TILE, direction, REPLY)) best = Math.max(best, boards.like(REPLY));
    }
    sum += best;
  }
  return Math.round(sum / emptyCount);
}

/** The player's direction on the current board. The board of that number then holds what it leaves. */
export function chooseMove(boards: Boards, { thinksAt }: Skill, slips: boolean): number {
  const thinks = thinksAt >= 0 && boards.countEmpty(CURRENT) <= thinksAt;
  let first = NO_MOVE;
  let second = NO_MOVE;
  let firstLiking = LOST - 1;
  let secondLiking = LOST - 1;
  for (let direction = 0; direction < 4; direction++) {
    if (!boards.slide(CURRENT, direction, direction)) continue;
    const liking = thinks ? likeReplies(boards, direction) : boards.like(direction);
    if (liking > firstLiking) {
      second = first;
      secondLiking = firstLiking;
      first = direction;
      firstLiking = liking;
    } else if (liking > secondLiking) {
      second = direction;
      secondLiking = liking;
    }
  }
  return slips && second !== NO_MOVE ? second : first;
}
