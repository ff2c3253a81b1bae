import type { Direction } from '@2048/core';
import type { Example } from '../play-out/example.js';
import { findReason, isConcrete, type Reason } from '../reasons/reason.js';
import { movesFrom } from '../slide.js';
import type { Estimator } from './estimator.js';
import type { ReviewedMove } from './review-move.js';
import { countSuspects, findCostliest, type Criteria, type Suspect } from './suspects.js';

/** A move that clearly lowered the chance of lasting. */
export interface TurningPoint {
  /** The position that it was made from. */
  readonly position: number;
  readonly played: Direction;
  /** The move that did best in play-outs. It need not be the `best` of `moves[position]`. */
  readonly best: Direction;
  /** The chance after `played`. */
  readonly chance: number;
  /** The chance after `best`. */
  readonly bestChance: number;
  readonly reason: Reason;
  /** What may follow each move: a play-out of each, with the same luck, until the one after `played` is lost. */
  readonly example: Example;
}

interface SuspectMove extends Suspect {
  readonly played: Direction;
  readonly best: Direction;
}

function reasonFor({ actual, played, best }: SuspectMove): Reason {
  return findReason(actual.board, best, played);
}

const CRITERIA: Criteria<SuspectMove> = {
  share: 0.7,
  leastCost: 0.03,
  // A player is after the next tile, so a move that puts that at risk counts twice.
  weighsNextTile: true,
  // Advice to give up the corner goes against all that a player has learned, so it needs a concrete reason.
  canReport(suspect) {
    const reason = reasonFor(suspect);
    return reason.leavesCorner === null || isConcrete(reason);
  },
};

/** The moves with the greatest losses, each against every other legal move. */
function suspectsAmong(moves: readonly ReviewedMove[], estimator: Estimator): SuspectMove[] {
  const worst = moves
    .flatMap(({ played, loss }, position) =>
      played && loss > 0 ? [{ position, played, loss }] : [],
    )
    .sort((one, other) => other.loss - one.loss)
    .slice(0, countSuspects(CRITERIA.share, estimator));
  return worst.flatMap(({ position, played }) => {
    const board = estimator.boardAt(position);
    const actual = { board, move: played };
    return movesFrom(board).flatMap(({ direction: best }) =>
      best === played ? [] : [{ position, played, best, actual, possible: { board, move: best } }],
    );
  });
}

export async function findTurningPoints(
  moves: readonly ReviewedMove[],
  estimator: Estimator,
): Promise<TurningPoint[]> {
  const costliest = await findCostliest(suspectsAmong(moves, estimator), estimator, CRITERIA);
  const points: TurningPoint[] = [];
  for (const found of costliest.sort((one, other) => other.cost - one.cost)) {
    const { position, played, best, actualChance: chance, possibleChance: bestChance } = found;
    const example = await estimator.exampleOf(found.actual, best);
    if (!example) continue;
    points.push({ position, played, best, chance, bestChance, reason: reasonFor(found), example });
  }
  return points;
}
