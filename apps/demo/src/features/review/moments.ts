import type { KeptTurningPoint, ReviewSummary } from '../../games/review/summary.js';

/** A position at which the chance fell, by a move about to be made or by a tile that has just come. */
export type Moment = {
  readonly position: number;
  readonly before: number;
  readonly after: number;
  /** The cells to light. */
  readonly cells: readonly number[];
} & ({ readonly kind: 'turn'; readonly point: KeptTurningPoint } | { readonly kind: 'luck' });

/** In the order of the game. Where both kinds fall on one position, the turning point is the moment. */
export function momentsOf({ turningPoints, setbacks }: ReviewSummary): Moment[] {
  const moments = new Map<number, Moment>();
  for (const { position: from, before, after, cell } of setbacks) {
    const position = from + 1;
    moments.set(position, { kind: 'luck', position, before, after, cells: [cell] });
  }
  for (const point of turningPoints) {
    const { position, bestChance: before, chance: after, reason } = point;
    moments.set(position, { kind: 'turn', position, before, after, cells: reason.cells, point });
  }
  return [...moments.values()].sort((one, other) => one.position - other.position);
}

/** The moment after a position, or before it. Past the last, it goes round to the first. */
export function momentBeyond(
  moments: readonly Moment[],
  position: number,
  way: 'next' | 'previous',
): Moment | undefined {
  const later = moments.filter((moment) => moment.position > position);
  const earlier = moments.filter((moment) => moment.position < position);
  return [...later, ...earlier].at(way === 'next' ? 0 : -1);
}

/** The height of the graph at a position, which may lie between two of its points. */
export function chanceAt(chances: ReviewSummary['chances'], position: number): number | undefined {
  const left = chances.findLast(([at]) => at <= position);
  const right = chances.find(([at]) => at >= position);
  if (!left || !right || left === right) return left?.[1];
  return left[1] + ((right[1] - left[1]) * (position - left[0])) / (right[0] - left[0]);
}
