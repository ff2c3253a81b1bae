import type { MoveReview, ReviewedMove } from '@2048/solver';

const MOMENTS = 3;
/** A slip is a move graded good that still lost this much, for a reason that shows on the board. */
const SLIP = 0.02;

/** A move worth a look, and the position that it was made from. */
export interface Mark extends MoveReview {
  readonly position: number;
}

export function isSlip({ grade, loss, reason }: MoveReview): boolean {
  return grade === 'good' && loss >= SLIP && reason?.kind !== 'outlook';
}

export function isError({ grade }: MoveReview): boolean {
  return grade === 'mistake' || grade === 'blunder';
}

/** The three that cost the most, the worst first. */
export function costliest(marks: readonly Mark[]): Mark[] {
  return marks.toSorted((a, b) => b.loss - a.loss).slice(0, MOMENTS);
}

/** Every mistake and blunder. In a game with fewer than three, its worst slips make up the number. */
export function marksOf(moves: readonly ReviewedMove[]): Mark[] {
  const flawed = moves.flatMap((move, position) =>
    move.played && (isError(move) || isSlip(move)) ? { ...move, position } : [],
  );
  const worst = costliest(flawed);
  return flawed.filter((mark) => isError(mark) || worst.includes(mark));
}

/** Cuts a game into equal stretches and keeps the worst mark of each, so that there are few to draw. */
export function thinned(marks: readonly Mark[], length: number, stretches: number): Mark[] {
  const worst = new Map<number, Mark>();
  for (const mark of marks) {
    const stretch = Math.floor((mark.position * stretches) / length);
    if (mark.loss > (worst.get(stretch)?.loss ?? -1)) worst.set(stretch, mark);
  }
  return [...worst.values()];
}
