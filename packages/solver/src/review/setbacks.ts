import { largestTile, turnsOf, type Direction, type Game } from '@2048/core';
import type { Estimator } from './estimator.js';
import type { ReviewedMove } from './review-move.js';
import { countSuspects, findCostliest, type Criteria, type Suspect } from './suspects.js';

/** A new tile that clearly lowered the chance of lasting. */
export interface Setback {
  /** The position that the move was made from. The tile is on the next one. */
  readonly position: number;
  /** The chance after the move, before its tile. */
  readonly before: number;
  /** The chance with that tile. */
  readonly after: number;
  /** Where the tile came: `row * cols + col`. */
  readonly cell: number;
}

/** A new tile, with a guess at how much it hurt. */
interface NewTile {
  readonly position: number;
  readonly played: Direction;
  readonly cell: number;
  readonly harm: number;
}

const CRITERIA: Criteria<Suspect> = { share: 0.1, leastCost: 0.1 };
/** The guess for a tile that leaves only one move, or takes the cell that the largest tile has just left. */
const AWKWARD = 0.1;

function* newTilesOf(game: Game, moves: readonly ReviewedMove[]): Generator<NewTile> {
  let position = 0;
  for (const { before, after } of turnsOf(game)) {
    const [move, next] = [moves[position], moves[position + 1]];
    if (move?.played && after.lastMove) {
      const { cell } = after.lastMove.spawn;
      const addedRisk = (next?.bestRisk ?? Number(after.over)) - move.risk;
      const isAwkward =
        next?.grade === 'forced' || before.cells[cell]?.value === largestTile(before);
      // An awkward tile matters less early in a game, when there is room to recover.
      const harm = addedRisk + (isAwkward ? (AWKWARD * (position + 1)) / game.length : 0);
      if (harm > 0) yield { position, played: move.played, cell, harm };
    }
    position++;
  }
}

export async function findSetbacks(
  game: Game,
  moves: readonly ReviewedMove[],
  estimator: Estimator,
): Promise<Setback[]> {
  const suspects = [...newTilesOf(game, moves)]
    .sort((one, other) => other.harm - one.harm)
    .slice(0, countSuspects(CRITERIA.share, estimator))
    .map(({ position, played, cell }) => ({
      position,
      cell,
      actual: { board: estimator.boardAt(position + 1) },
      possible: { board: estimator.boardAt(position), move: played },
    }));
  return (await findCostliest(suspects, estimator, CRITERIA))
    .map(({ position, cell, possibleChance, actualChance }) => ({
      position,
      before: possibleChance,
      after: actualChance,
      cell,
    }))
    .sort((one, other) => one.position - other.position);
}
