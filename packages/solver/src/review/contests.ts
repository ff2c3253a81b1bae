// Finds the few moments that matter among many suspects: each round plays fewer of them out more often.
import { errorOf } from '../play-out/price-moves.js';
import type { Start } from '../play-out/trial.js';
import type { PlayOuts } from './play-outs.js';

/** A moment of a game: what happened, and what might have. Contests may share a start. */
export interface Contest {
  readonly position: number;
  readonly actual: Start;
  readonly possible: Start;
}

/** A contest that has been played out, with the chance of lasting from each of its starts. */
export interface Chances {
  readonly actualChance: number;
  readonly possibleChance: number;
}

interface Round {
  /** How many contests it takes, and how many play-outs each start gets, for a budget of `BUDGET`. */
  readonly contests: number;
  readonly playOuts: number;
  /** How many of its contests may lie close together, so that one bad patch does not crowd out the rest. */
  readonly crowd: number;
}

const BUDGET = 60_000;
const HEATS: readonly Round[] = [
  { contests: 400, playOuts: 40, crowd: Infinity },
  { contests: 70, playOuts: 120, crowd: 6 },
  { contests: 18, playOuts: 320, crowd: 3 },
];
const FINAL: Round = { contests: 6, playOuts: 1000, crowd: 1 };
/** Moments that are fewer moves apart than this are close. */
const APART = 10;
/** A difference is reported if it is this many standard errors. */
const CLEAR = 3;

export function costOf({ actualChance, possibleChance }: Chances): number {
  return possibleChance - actualChance;
}

/** The first `count` of a list, passing over any that is close to `crowd` of those before it. */
function spreadOut<Moment extends Contest>(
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

/** Plays each start once, however many contests share it. */
async function play<Moment extends Contest>(
  contests: readonly Moment[],
  { chancesOf }: PlayOuts,
  count: number,
  luck: string,
): Promise<(Moment & Chances)[]> {
  const starts = [...new Set(contests.flatMap(({ actual, possible }) => [actual, possible]))];
  const chances = await chancesOf(starts, count, luck);
  const chanceOf = (start: Start): number => chances[starts.indexOf(start)] ?? 0;
  return contests
    .map((each) => ({
      ...each,
      actualChance: chanceOf(each.actual),
      possibleChance: chanceOf(each.possible),
    }))
    .sort((one, other) => costOf(other) - costOf(one));
}

/** How many suspects a share of the budget can try. */
export function countSuspects({ budget }: PlayOuts, share: number): number {
  return Math.ceil((HEATS[0]?.contests ?? 0) * Math.sqrt((share * budget) / BUDGET));
}

/**
 * The contests in which what happened clearly cost something: the costliest first, and none close to another.
 * The final has luck of its own, so a contest that got there by luck is found out.
 */
export async function findCostliest<Moment extends Contest>(
  suspects: readonly Moment[],
  playOuts: PlayOuts,
  share: number,
  isWorthy: (moment: Moment) => boolean = () => true,
): Promise<(Moment & Chances)[]> {
  const scale = (count: number): number =>
    Math.ceil(count * Math.sqrt((share * playOuts.budget) / BUDGET));
  let field = suspects;
  for (const [index, heat] of HEATS.entries()) {
    const entrants = spreadOut(field, scale(heat.contests), heat.crowd);
    const played = await play(entrants, playOuts, scale(heat.playOuts), `heat ${index}`);
    field = played.filter((contest) => costOf(contest) > 0);
  }

  const finalists = spreadOut(
    field.filter(isWorthy),
    Math.max(3, scale(FINAL.contests)),
    FINAL.crowd,
  );
  const count = scale(FINAL.playOuts);
  return (await play(finalists, playOuts, count, 'final')).filter((contest) => {
    const noise = Math.hypot(
      errorOf(contest.actualChance, count),
      errorOf(contest.possibleChance, count),
    );
    return costOf(contest) >= CLEAR * noise;
  });
}
