// Finds the few moments that matter among many suspects: each round plays fewer of them out more often.
import type { Start } from '../play-out/trial.js';
import type { Estimator } from './estimator.js';

/** A moment that may have cost something: what happened, and what might have. Suspects may share a start. */
export interface Suspect {
  readonly position: number;
  readonly actual: Start;
  readonly possible: Start;
}

/** What play-outs make of a suspect. */
interface Finding {
  readonly actualChance: number;
  readonly possibleChance: number;
  /** The chance of lasting that it gave up, and the standard error of that. */
  readonly cost: number;
  readonly error: number;
  /** How much it matters. */
  readonly weight: number;
}

/** What is looked for. */
export interface Criteria<Moment> {
  /** The share of the review's play-outs to spend. */
  readonly share: number;
  /** A smaller cost is not worth a player's attention, however sure it is. */
  readonly leastCost: number;
  /** A moment also matters by how much it puts the next tile at risk. */
  readonly weighsNextTile?: boolean;
  /** Asked only of the last few suspects, so it may be slow. */
  canReport?(this: void, moment: Moment): boolean;
}

interface Round {
  readonly suspects: number;
  readonly playOuts: number;
  /** How many suspects may lie close together, so that one bad patch does not push out the rest. */
  readonly maxClose: number;
}

/** The rounds' sizes are for this many play-outs in all. Other budgets scale both of their numbers. */
const BUDGET = 60_000;
const FIRST_ROUND: Round = { suspects: 320, playOuts: 48, maxClose: Infinity };
const LATER_ROUNDS: readonly Round[] = [
  { suspects: 64, playOuts: 128, maxClose: 6 },
  { suspects: 18, playOuts: 320, maxClose: 3 },
];
const LAST_ROUND: Round = { suspects: 6, playOuts: 1000, maxClose: 1 };
/** Moments that are fewer moves apart than this are close. */
const APART = 10;
/** A cost is clear of the noise at this many standard errors. */
const CLEAR = 3;
const MAX_FOUND = 3;

function scale(count: number, share: number, { budget }: Estimator): number {
  return Math.ceil(count * Math.sqrt((share * budget) / BUDGET));
}

/** How many suspects a share of the play-outs can try. */
export function countSuspects(share: number, estimator: Estimator): number {
  return scale(FIRST_ROUND.suspects, share, estimator);
}

/** The first `count` of a list, passing over any that is close to `maxClose` of those before it. */
function spreadOut<Moment extends Suspect>(
  list: readonly Moment[],
  count: number,
  maxClose: number,
): Moment[] {
  const chosen: Moment[] = [];
  for (const moment of list) {
    if (chosen.length >= count) break;
    const close = chosen.filter(({ position }) => Math.abs(position - moment.position) < APART);
    if (close.length < maxClose) chosen.push(moment);
  }
  return chosen;
}

/** The weightiest three suspects, at most, whose cost is clear. None is close to another. */
export async function findCostliest<Moment extends Suspect>(
  suspects: readonly Moment[],
  estimator: Estimator,
  { share, leastCost, weighsNextTile, canReport = () => true }: Criteria<Moment>,
): Promise<(Moment & Finding)[]> {
  /** Each round has luck of its own, so a suspect that got there by luck is found out. */
  async function play(field: readonly Moment[], round: Round): Promise<(Moment & Finding)[]> {
    const size = Math.max(MAX_FOUND, scale(round.suspects, share, estimator));
    const chosen = spreadOut(field, size, round.maxClose);
    const starts = [...new Set(chosen.flatMap(({ actual, possible }) => [actual, possible]))];
    const playOuts = scale(round.playOuts, share, estimator);
    const estimates = await estimator.estimate(starts, playOuts, `round of ${round.suspects}`);
    const findings = chosen.flatMap((moment) => {
      const actual = estimates[starts.indexOf(moment.actual)];
      const possible = estimates[starts.indexOf(moment.possible)];
      if (!actual || !possible || possible.chance <= actual.chance) return [];
      const chances = { actualChance: actual.chance, possibleChance: possible.chance };
      const cost = possible.chance - actual.chance;
      const weight = weighsNextTile ? cost + actual.stallChance - possible.stallChance : cost;
      const error = Math.hypot(actual.error, possible.error);
      return [{ ...moment, ...chances, cost, error, weight }];
    });
    return findings.sort((one, other) => other.weight - one.weight);
  }

  let field = await play(suspects, FIRST_ROUND);
  for (const round of LATER_ROUNDS) field = await play(field, round);
  return (await play(field.filter(canReport), LAST_ROUND))
    .filter(({ cost, error }) => cost >= Math.max(leastCost, CLEAR * error))
    .slice(0, MAX_FOUND);
}
