import { turnsOf, type Game } from '@2048/core';
import { costOf, countSuspects, findCostliest, type Contest } from './contests.js';
import type { PlayOuts } from './play-outs.js';
import type { ReviewedMove } from './review-move.js';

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

interface Suspect extends Contest {
  readonly cell: number;
}

const MAX_SETBACKS = 3;
/** Every tile helps or hurts a little. */
const LEAST_COST = 0.1;
/** Of the review's play-outs. */
const SHARE = 0.08;

export async function findSetbacks(
  game: Game,
  moves: readonly ReviewedMove[],
  playOuts: PlayOuts,
): Promise<Setback[]> {
  const tiles = Array.from(turnsOf(game), ({ after }, position) => {
    const { played, risk = 0 } = moves[position] ?? {};
    const harm = (moves[position + 1]?.bestRisk ?? Number(after.over)) - risk;
    return played && after.lastMove
      ? [{ position, played, cell: after.lastMove.spawn.cell, harm }]
      : [];
  });
  const worst = tiles
    .flat()
    .sort((one, other) => other.harm - one.harm)
    .slice(0, countSuspects(playOuts, SHARE));
  const suspects = worst.map(({ position, played, cell }): Suspect => ({
    position,
    cell,
    actual: { position: playOuts.positionAt(position + 1) },
    possible: { position: playOuts.positionAt(position), move: played },
  }));
  return (await findCostliest(suspects, playOuts, SHARE))
    .filter((found) => costOf(found) >= LEAST_COST)
    .slice(0, MAX_SETBACKS)
    .map(({ position, cell, possibleChance, actualChance }) => ({
      position,
      before: possibleChance,
      after: actualChance,
      cell,
    }))
    .sort((one, other) => one.position - other.position);
}
