import type { Reason, TurningPoint } from '@2048/solver';

const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

/** What the better move does. */
function benefitOf(reason: Reason): string {
  switch (reason.kind) {
    case 'risk':
      return `cuts the chance of losing within five moves to ${percent(reason.bestRisk)}`;
    case 'corner':
      return `keeps the ${reason.tile} in its corner`;
    case 'regain':
      return `brings the ${reason.tile} into a corner`;
    case 'forced':
      return `makes it less likely that the ${reason.tile} is forced out of its corner`;
    case 'anchor':
      return `locks the line that holds the ${reason.tile}`;
    case 'trapped':
      return `keeps a ${reason.tile} from being shut in`;
    case 'merge':
      return `merges two ${reason.tile / 2}s`;
    case 'pair':
      return `lines up two ${reason.tile}s`;
    case 'room':
      return `leaves ${reason.bestEmpty} cells empty, not ${reason.empty}`;
    case 'order':
      return 'keeps the tiles in better order';
    default:
      return 'leads to better boards';
  }
}

export function explain({
  position,
  played,
  best,
  chance,
  bestChance,
  reason,
}: TurningPoint): string {
  const price = reason.leavesCorner
    ? `takes the ${reason.leavesCorner} out of its corner, but `
    : '';
  return (
    `With move ${position + 1}, ${played}, the chance fell from ${percent(bestChance)} to ${percent(chance)}. ` +
    `Moving ${best} ${price}${benefitOf(reason)}.`
  );
}
