import { availableParallelism } from 'node:os';
import type { Rules } from '@2048/core';
import { atLeast, report } from '../report.js';
import { matchesOf } from './play.js';
import { TIME_MS } from './players.js';
import { playAll, type GameResult } from './pool.js';
import { formatNumber, meanOf, meanWithError, printHead, printRow } from './table.js';

interface Course {
  readonly rules: Partial<Rules>;
  readonly games: number;
  /** The mean score of perfect play (Kaneko and Yamashita), and the percentage of it to reach. */
  readonly perfect?: { readonly score: number; readonly bar: number };
}

const COURSES = {
  '3x3': { rules: { rows: 3, cols: 3 }, games: 300, perfect: { score: 5468, bar: 85 } },
  '3x4': { rules: { rows: 3, cols: 4 }, games: 150, perfect: { score: 50_724, bar: 65 } },
  '4x4': { rules: {}, games: 50 },
  // On a board larger than 4×4, a good game can last for millions of moves.
  '5x5': { rules: { rows: 5, cols: 5, maxMoves: 10_000 }, games: 10 },
} satisfies Record<string, Course>;

/** From the largest tile that every game reaches to the largest that any does. */
function tileShares(results: readonly GameResult[]): string {
  const tops = results.map(({ topTile }) => topTile);
  const shares: string[] = [];
  for (let tile = Math.min(...tops); tile <= Math.max(...tops); tile *= 2) {
    shares.push(`${tile}: ${formatNumber(100 * meanOf(tops.map((top) => Number(top >= tile))))}%`);
  }
  return shares.join(', ');
}

/** Plays seeded games on one board, a game on each core, and prints the solver's strength. */
export async function benchStrength(board: keyof typeof COURSES): Promise<void> {
  const { rules, games, perfect }: Course = COURSES[board];
  console.log(`${board}, with ${TIME_MS} ms of processor time a move`);
  printHead('Player', 'Games', 'Mean score ± s.e.', 'ms a move', 'Games that reach a tile');
  for (const player of ['random', 'greedy', 'solver'] as const) {
    const results = await playAll(matchesOf(player, games, rules), availableParallelism());
    const each = (key: 'score' | 'moves' | 'processorMs'): number[] =>
      results.map((result) => result[key]);
    const stopped = results.filter((result) => result.stopped).length;
    printRow(
      player,
      stopped > 0 ? `${games} (${stopped} stopped)` : games,
      meanWithError(each('score')),
      formatNumber(meanOf(each('processorMs')) / meanOf(each('moves')), 2),
      tileShares(results),
    );
    if (player !== 'solver' || !perfect) continue;
    const share = (100 * meanOf(each('score'))) / perfect.score;
    console.log();
    report('Share of perfect play', `${formatNumber(share, 1)}%`, atLeast(share, perfect.bar, '%'));
  }
}

export async function benchSolver(): Promise<void> {
  for (const board of ['4x4', '5x5'] as const) await benchStrength(board);
}
