import type { Direction } from '@2048/core';
import type { Example } from '../play-out/example.js';
import { findReason, isConcrete, type Reason } from '../reasons/reason.js';
import { candidatesOf } from '../search/slide.js';
import { costOf, countSuspects, findCostliest, type Contest } from './contests.js';
import type { PlayOuts } from './play-outs.js';
import type { ReviewedMove } from './review-move.js';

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

interface Suspect extends Contest {
  readonly played: Direction;
  readonly best: Direction;
}

const MAX_POINTS = 3;
/** A smaller cost is not worth a player's attention, however sure it is. */
const LEAST_COST = 0.03;
/** Of the review's play-outs. */
const SHARE = 0.7;

/** The moves that the judge likes least, each against every other legal move. */
function suspectsAmong(moves: readonly ReviewedMove[], playOuts: PlayOuts): Suspect[] {
  const ranked = moves
    .flatMap(({ played, grade, loss }, position) =>
      played && grade !== 'forced' ? [{ position, played, loss }] : [],
    )
    .sort((one, other) => other.loss - one.loss);
  return ranked.slice(0, countSuspects(playOuts, SHARE)).flatMap(({ position, played }) => {
    const board = playOuts.positionAt(position);
    const actual = { position: board, move: played };
    return candidatesOf(board)
      .filter(({ direction }) => direction !== played)
      .map(({ direction: best }) => ({
        position,
        played,
        best,
        actual,
        possible: { position: board, move: best },
      }));
  });
}

function reasonFor({ actual, played, best }: Suspect): Reason {
  return findReason(actual.position, best, played);
}

/** Advice to give up the corner goes against all that a player has learned, so it needs a concrete reason. */
function canBeExplained(suspect: Suspect): boolean {
  const reason = reasonFor(suspect);
  return reason.leavesCorner === null || isConcrete(reason);
}

export async function findTurningPoints(
  moves: readonly ReviewedMove[],
  playOuts: PlayOuts,
): Promise<TurningPoint[]> {
  const costliest = await findCostliest(
    suspectsAmong(moves, playOuts),
    playOuts,
    SHARE,
    canBeExplained,
  );
  const points: TurningPoint[] = [];
  for (const found of costliest) {
    if (points.length === MAX_POINTS || costOf(found) < LEAST_COST) break;
    const { position, played, best, actualChance: chance, possibleChance: bestChance } = found;
    const example = await playOuts.exampleOf(found.actual, best);
    if (example)
      points.push({
        position,
        played,
        best,
        chance,
        bestChance,
        reason: reasonFor(found),
        example,
      });
  }
  return points;
}
