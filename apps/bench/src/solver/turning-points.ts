// Do the turning points matter? They must cost another fallible player more than the greatest losses do.
import { hashText, largestTile, reduce, toBoard, type Direction, type Game } from '@2048/core';
import { reviewGame } from '@2048/solver';
import { atLeast, atMost, report } from '../report.js';
import { median } from '../samples.js';
import { createDice, makesNextTile } from './amateur.js';
import { playWith } from './play.js';
import { amateur } from './players.js';
import { errorOf, formatNumber, meanOf, meanWithError, printHead, printRow } from './table.js';

const GAMES = 100;
const PLAY_OUTS = 300;
const NAMED = 3;
const LAST_MOVES = 10;

interface Advice {
  readonly position: number;
  readonly played: Direction;
  readonly best: Direction;
}

interface Verdict {
  /** The mean cost of the three moves, in points. One that was not named counts as 0. */
  readonly cost: number;
  readonly named: number;
  readonly firstIsLate: boolean;
}

/** The amateur's chance of the next tile after a move, in percent. */
function chanceAfter(game: Game, position: number, direction: Direction): number {
  const board = toBoard(reduce(game, { type: 'seek', to: position }).state).flat();
  const dice = createDice(hashText(board.join()));
  const tries = Array.from({ length: PLAY_OUTS }, () => makesNextTile(board, direction, dice));
  return 100 * meanOf(tries.map(Number));
}

function judge(game: Game, advice: readonly Advice[]): Verdict {
  const costs = advice.map(
    ({ position, played, best }) =>
      chanceAfter(game, position, best) - chanceAfter(game, position, played),
  );
  return {
    cost: costs.reduce((sum, cost) => sum + cost, 0) / NAMED,
    named: advice.length,
    firstIsLate: (advice[0]?.position ?? 0) >= game.length - LAST_MOVES,
  };
}

const costsOf = (verdicts: readonly Verdict[]): number[] => verdicts.map(({ cost }) => cost);
const countLate = (verdicts: readonly Verdict[]): number =>
  verdicts.filter(({ firstIsLate }) => firstIsLate).length;

function printVerdicts(name: string, verdicts: readonly Verdict[]): void {
  const named = formatNumber(meanOf(verdicts.map((verdict) => verdict.named)), 2);
  printRow(name, named, meanWithError(costsOf(verdicts), 1), `${countLate(verdicts)} of ${GAMES}`);
}

export async function benchTurningPoints(): Promise<void> {
  const games = Array.from({ length: GAMES }, (_, index) =>
    playWith(amateur(), `bench-${index + 1}`),
  );
  const byLoss: Verdict[] = [];
  const byPlayOuts: Verdict[] = [];
  for (const game of games) {
    const { moves, turningPoints } = await reviewGame(game);
    const losses = moves.flatMap((move, position) => (move.played ? [{ ...move, position }] : []));
    byLoss.push(judge(game, losses.sort((one, other) => other.loss - one.loss).slice(0, NAMED)));
    byPlayOuts.push(judge(game, turningPoints));
  }

  report('Moves in a game', meanWithError(games.map(({ length }) => length)));
  report('Median largest tile', `${median(games.map(({ state }) => largestTile(state)))}`);
  printHead(
    'Moves named',
    'In a game',
    'Each costs, in points',
    'The first is in the last ten moves',
  );
  printVerdicts('The three greatest losses', byLoss);
  printVerdicts('Turning points', byPlayOuts);

  const [before, after] = [costsOf(byLoss), costsOf(byPlayOuts)];
  const ratio = meanOf(after) / meanOf(before);
  // The error of a ratio of paired means, by the delta method.
  const error =
    errorOf(after.map((cost, index) => cost - ratio * (before[index] ?? NaN))) / meanOf(before);
  const late = (100 * countLate(byPlayOuts)) / GAMES;
  console.log();
  report(
    'The one cost against the other',
    `${ratio.toFixed(2)} ± ${error.toFixed(2)}×`,
    atLeast(ratio, 1.5, '×'),
  );
  report('First turning points in the last ten moves', `${late}%`, atMost(late, 50, '%'));
}
