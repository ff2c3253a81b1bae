// Do the review's grades mean anything? Accuracy must follow skill, and a mark must cost games.
import { createGame, step, type Board, type Direction } from '@2048/core';
import type { Grade } from '@2048/solver';
import { atLeast, atMost, report } from '../report.js';
import { accuracyOf, gradeMoves, type Moment } from './graded-moves.js';
import { matchesOf, play } from './play.js';
import { players, type Player } from './players.js';
import { formatNumber, meanOf, meanWithError, printHead, printRow } from './table.js';

/** The players by skill, with how many games each plays: the better, the longer they are. */
const LADDER: readonly (readonly [Player, number])[] = [
  ['random', 40],
  ['greedy', 30],
  ['corner', 30],
  ['careless', 20],
  ['depth 1', 6],
  ['depth 2', 4],
  ['solver', 3],
];
const MAX_MOVES = 2500;
const PLAY_OUT = { moments: 150, runs: 6, moves: 100 };

interface Rung {
  readonly player: Player;
  readonly accuracy: number;
  readonly moments: readonly Moment[];
}

function percentGraded(moments: readonly Moment[], ...grades: Grade[]): number {
  return 100 * meanOf(moments.map(({ grade }) => Number(grades.includes(grade))));
}

function climbRung(player: Player, count: number): Rung {
  const games = matchesOf(player, count, { maxMoves: MAX_MOVES }).map(play);
  const graded = games.map(gradeMoves);
  const [accuracies, moments] = [graded.map(accuracyOf), graded.flat()];
  printRow(
    player,
    count,
    meanWithError(games.map(({ state }) => state.score)),
    meanWithError(accuracies, 1),
    `${formatNumber(percentGraded(moments, 'mistake'), 2)}%`,
    `${formatNumber(percentGraded(moments, 'blunder'), 2)}%`,
  );
  return { player, accuracy: meanOf(accuracies), moments };
}

/** The percentage of games, with fresh tiles, that a depth-1 player keeps alive after a move. */
function survival(board: Board, direction: Direction, name: string): number {
  const alive = Array.from({ length: PLAY_OUT.runs }, (_, run) => {
    const seed = `${name}-${run}`;
    let state = step(createGame({ seed, board }).state, direction);
    while (!state.over && state.moveCount < PLAY_OUT.moves) {
      state = step(state, players['depth 1'](state, seed) ?? direction);
    }
    return state.over ? 0 : 100;
  });
  return meanOf(alive);
}

/** Plays out moves of one grade, taken at even steps, and returns what they cost in points. */
function playOut(grade: Grade, moments: readonly Moment[]): number {
  const graded = moments.filter((moment) => moment.grade === grade);
  const stride = Math.ceil(graded.length / PLAY_OUT.moments);
  const trials = graded
    .filter((_, index) => index % stride === 0)
    .map(({ board, played, best }, index) => ({
      played: survival(board, played, `${grade}-${index}`),
      best: survival(board, best, `${grade}-${index}`),
    }));
  const costs = trials.map(({ played, best }) => best - played);
  printRow(
    grade,
    trials.length,
    `${formatNumber(meanOf(trials.map(({ played }) => played)))}%`,
    `${formatNumber(meanOf(trials.map(({ best }) => best)))}%`,
    meanWithError(costs, 1),
  );
  return meanOf(costs);
}

export async function benchGrades(): Promise<void> {
  printHead('Player', 'Games', 'Mean score', 'Accuracy', 'Mistakes', 'Blunders');
  const rungs = LADDER.map(([player, games]) => climbRung(player, games));

  printHead('Grade', 'Moves', 'Survives', "Survives after the coach's move", 'Points lost');
  const moments = rungs.flatMap((rung) => rung.moments);
  playOut('good', moments);
  playOut('mistake', moments);
  const cost = playOut('blunder', moments);

  const accuracies = rungs.map(({ accuracy }) => accuracy);
  const [lowest = NaN, highest = NaN] = [accuracies.at(0), accuracies.at(-1)];
  const rise = Math.min(
    ...accuracies.slice(1).map((each, index) => each - (accuracies[index] ?? NaN)),
  );
  const movesOf = (player: Player): readonly Moment[] =>
    rungs.find((rung) => rung.player === player)?.moments ?? [];
  const marked = percentGraded(movesOf('careless'), 'mistake', 'blunder');
  const blunders = percentGraded(movesOf('solver'), 'blunder');
  console.log();
  report('Accuracy of random play', lowest.toFixed(1), atMost(lowest, 50, ''));
  report('Accuracy of the solver', highest.toFixed(1), atLeast(highest, 90, ''));
  report('Least rise from one player to the next', rise.toFixed(1), atLeast(rise, 0, ''));
  report('Points of survival that a blunder costs', cost.toFixed(1), atLeast(cost, 15, ''));
  report(
    "The careless player's moves that are marked",
    `${marked.toFixed(2)}%`,
    atMost(marked, 5, '%'),
  );
  report("The solver's blunders", `${blunders.toFixed(2)}%`, atMost(blunders, 0.1, '%'));
}
