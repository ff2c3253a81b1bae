// Finds the few moments that matter among many suspects: each round plays fewer of them out more often.
import { errorOf } from '../play-out/price-moves.js';
import type { Start } from '../play-out/trial.js';
import type { Odds, PlayOuts } from './play-outs.js';

/** A moment that may have cost something: what happened, and what might have. Suspects may share a start. */
export interface Suspect {
  readonly position: number;
  readonly actual: Start;
  readonly possible: Start;
}

/** What play-outs make of a suspect's two starts. */
export interface Prices {
  readonly actualOdds: Odds;
  readonly possibleOdds: Odds;
}

/** What is looked for. */
export interface Inquiry<Moment> {
  /** Its share of the review's play-outs. */
  readonly share: number;
  /** A smaller cost is not worth a player's attention, however sure it is. */
  readonly leastCost: number;
  /** How much a moment matters. */
  weigh(this: void, prices: Prices): number;
  /** Asked only of the last few suspects, so it may be slow. */
  canReport?(this: void, moment: Moment): boolean;
}

interface Round {
  readonly suspects: number;
  readonly playOuts: number;
  /** How many suspects may lie close together, so that one bad patch does not crowd out the rest. */
  readonly crowd: number;
}

/** The rounds' sizes are for this many play-outs in all. Other budgets scale both of their numbers. */
const BUDGET = 60_000;
const FIRST_ROUND: Round = { suspects: 320, playOuts: 48, crowd: Infinity };
const LATER_ROUNDS: readonly Round[] = [
  { suspects: 64, playOuts: 128, crowd: 6 },
  { suspects: 18, playOuts: 320, crowd: 3 },
];
const LAST_ROUND: Round = { suspects: 6, playOuts: 1000, crowd: 1 };
/** Moments that are fewer moves apart than this are close. */
const APART = 10;
/** A cost is clear of the noise at this many standard errors. */
const CLEAR = 3;
const MAX_FOUND = 3;

/** The chance of lasting that a moment gave up. */
export function costOf({ actualOdds, possibleOdds }: Prices): number {
  return possibleOdds.chance - actualOdds.chance;
}

function noiseOf({ actualOdds, possibleOdds }: Prices, count: number): number {
  return Math.hypot(errorOf(actualOdds.chance, count), errorOf(possibleOdds.chance, count));
}

function scale(count: number, share: number, { budget }: PlayOuts): number {
  return Math.ceil(count * Math.sqrt((share * budget) / BUDGET));
}

/** How many suspects a share of the play-outs can try. */
export function countSuspects(share: number, playOuts: PlayOuts): number {
  return scale(FIRST_ROUND.suspects, share, playOuts);
}

/** The first `count` of a list, passing over any that is close to `crowd` of those before it. */
function spreadOut<Moment extends Suspect>(
  list: readonly Moment[],
  count: number,
  crowd: number,
): Moment[] {
  const chosen: Moment[] = [];
  for (const moment of list) {
    if (chosen.length >= count) break;
    const close = chosen.filter(({ position }) => Math.abs(position - moment.position) < APART);
    if (close.length < crowd) chosen.push(moment);
  }
  return chosen;
}

/** The weightiest three suspects, at most, whose cost is clear. None is close to another. */
export async function findCostliest<Moment extends Suspect>(
  suspects: readonly Moment[],
  playOuts: PlayOuts,
  { share, leastCost, weigh, canReport = () => true }: Inquiry<Moment>,
): Promise<(Moment & Prices)[]> {
  /** Each round has luck of its own, so a suspect that got there by luck is found out. */
  async function play(field: readonly Moment[], round: Round): Promise<(Moment & Prices)[]> {
    const size = Math.max(MAX_FOUND, scale(round.suspects, share, playOuts));
    const chosen = spreadOut(field, size, round.crowd);
    const starts = [...new Set(chosen.flatMap(({ actual, possible }) => [actual, possible]))];
    const count = scale(round.playOuts, share, playOuts);
    const odds = await playOuts.oddsOf(starts, count, `round of ${round.suspects}`);
    const priced = chosen.flatMap((moment) => {
      const actualOdds = odds[starts.indexOf(moment.actual)];
      const possibleOdds = odds[starts.indexOf(moment.possible)];
      return actualOdds && possibleOdds ? [{ ...moment, actualOdds, possibleOdds }] : [];
    });
    return priced
      .filter((each) => costOf(each) > 0)
      .sort((one, other) => weigh(other) - weigh(one));
  }

  let field = await play(suspects, FIRST_ROUND);
  for (const round of LATER_ROUNDS) field = await play(field, round);
  const count = scale(LAST_ROUND.playOuts, share, playOuts);
  return (await play(field.filter(canReport), LAST_ROUND))
    .filter((each) => costOf(each) >= Math.max(leastCost, CLEAR * noiseOf(each, count)))
    .slice(0, MAX_FOUND);
}
