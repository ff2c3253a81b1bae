import { largestTile, turnsOf, type Direction, type Game } from '@2048/core';
import type { PlayOuts } from './play-outs.js';
import type { ReviewedMove } from './review-move.js';
import { costOf, countSuspects, findCostliest, type Inquiry, type Suspect } from './suspects.js';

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

const INQUIRY: Inquiry<Suspect> = { share: 0.1, leastCost: 0.1, weigh: costOf };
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
      // Early in a game, an awkward tile is soon got round.
      const harm = addedRisk + (isAwkward ? (AWKWARD * (position + 1)) / game.length : 0);
      if (harm > 0) yield { position, played: move.played, cell, harm };
    }
    position++;
  }
}

export async function findSetbacks(
  game: Game,
  moves: readonly ReviewedMove[],
  playOuts: PlayOuts,
): Promise<Setback[]> {
  const suspects = [...newTilesOf(game, moves)]
    .sort((one, other) => other.harm - one.harm)
    .slice(0, countSuspects(INQUIRY.share, playOuts))
    .map(({ position, played, cell }) => ({
      position,
      cell,
      actual: { position: playOuts.positionAt(position + 1) },
      possible: { position: playOuts.positionAt(position), move: played },
    }));
  return (await findCostliest(suspects, playOuts, INQUIRY))
    .map(({ position, cell, possibleOdds, actualOdds }) => ({
      position,
      before: possibleOdds.chance,
      after: actualOdds.chance,
      cell,
    }))
    .sort((one, other) => one.position - other.position);
}
