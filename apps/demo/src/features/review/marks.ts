import type { MoveReview, ReviewedMove } from '@2048/solver';

const MOMENTS = 3;

/** A mistake or a blunder, and the position that it was made from. */
export interface Mark extends MoveReview {
  readonly position: number;
}

export function marksOf(moves: readonly ReviewedMove[]): Mark[] {
  return moves.flatMap((move, position) =>
    move.played && (move.grade === 'mistake' || move.grade === 'blunder')
      ? { ...move, position }
      : [],
  );
}

/** The three that cost the most, the worst first. */
export function costliest(marks: readonly Mark[]): Mark[] {
  return marks.toSorted((a, b) => b.loss - a.loss).slice(0, MOMENTS);
}

/** At most one mark to each of so many stretches of a game, so that a long one stays quick to draw. */
export function thinned(marks: readonly Mark[], length: number, stretches: number): Mark[] {
  const worst = new Map<number, Mark>();
  for (const mark of marks) {
    const stretch = Math.floor((mark.position * stretches) / length);
    if (mark.loss > (worst.get(stretch)?.loss ?? -1)) worst.set(stretch, mark);
  }
  return [...worst.values()];
}
