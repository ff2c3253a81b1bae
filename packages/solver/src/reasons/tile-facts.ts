// What a move does for the other tiles. Each finder gives its fact, or null if it does not hold.
import { countEmpty } from '../board.js';
import type { FactOf } from './fact.js';
import { originsOf, tilesChanged, traceBack, type Choice } from './choice.js';
import {
  disorderIn,
  disorderOf,
  largestMerge,
  largestPair,
  linesOf,
  neighboursOf,
  NOTABLE_POWER,
  trappedIn,
} from './shape.js';

const CLEAR_RISK = 0.05;

export function findRisk({ before, best, risk, bestRisk }: Choice): FactOf<'risk'> | null {
  if (risk - bestRisk < CLEAR_RISK) return null;
  return { kind: 'risk', risk, bestRisk, cells: tilesChanged(before, best) };
}

export function findTrapped({ before, best, other }: Choice): FactOf<'trapped'> | null {
  const [trapped, bestTrapped] = [trappedIn(other), trappedIn(best)];
  if (trapped.length <= bestTrapped.length) return null;
  const trappedAnyway = [...trappedIn(before), ...traceBack(before, best, bestTrapped)];
  const origins = originsOf(before, other);
  const cell = trapped.find((each) => {
    const [origin = 0, partner] = origins[each] ?? [];
    return partner === undefined && !trappedAnyway.includes(origin);
  });
  if (cell === undefined) return null;
  const cells = traceBack(before, other, [cell, ...neighboursOf(other, cell)]);
  return { kind: 'trapped', tile: 2 ** (other.powers[cell] ?? 0), cells };
}

export function findMerge({ before, best, other }: Choice): FactOf<'merge'> | null {
  const power = largestMerge(before, best);
  if (power < NOTABLE_POWER || power <= largestMerge(before, other)) return null;
  const merges = originsOf(before, best).filter(
    (cells, to) => cells.length === 2 && best.powers[to] === power,
  );
  return { kind: 'merge', tile: 2 ** power, cells: merges.flat() };
}

export function findPair({ before, best, other }: Choice): FactOf<'pair'> | null {
  const { power, cells } = largestPair(best);
  if (power < NOTABLE_POWER || power < largestMerge(before, other)) return null;
  if (power <= largestPair(other).power) return null;
  return { kind: 'pair', tile: 2 ** power, cells: traceBack(before, best, cells) };
}

export function findRoom({ before, best, other }: Choice): FactOf<'room'> | null {
  const [empty, bestEmpty] = [countEmpty(other.powers), countEmpty(best.powers)];
  if (bestEmpty <= empty) return null;
  return { kind: 'room', empty, bestEmpty, cells: tilesChanged(before, best) };
}

/** Its cells are those of the line whose order the other move harms most. */
export function findOrder({ before, best, other }: Choice): FactOf<'order'> | null {
  if (disorderOf(best) >= disorderOf(other)) return null;
  const harm = (line: number[]): number => disorderIn(other, line) - disorderIn(best, line);
  const worst = linesOf(before).reduce((one, line) => (harm(line) > harm(one) ? line : one));
  return { kind: 'order', cells: traceBack(before, other, worst) };
}
