// Are the accuracy bands true? Most games in a band must reach its tile.
import { largestTile } from '@2048/core';
import { accuracyBands } from '@2048/solver';
import { atLeast, report } from '../report.js';
import { accuracyOf, gradeMoves } from './graded-moves.js';
import { playWith } from './play.js';
import { amateur, players, slipping, type Chooser } from './players.js';
import { meanOf, meanWithError, printHead, printRow } from './table.js';

/** Players of two styles and many skills, with how many games each plays. */
const CROWD: readonly (readonly [Chooser, number])[] = [
  [players.random, 30],
  [players.greedy, 30],
  [players.corner, 30],
  ...[0.4, 0.2, 0.1, 0.03, 0].map((slips) => [amateur(slips), 24] as const),
  ...[2, 3, 5, 10].map((oneIn) => [slipping(players['depth 1'], oneIn), 12] as const),
  ...[20, 50, 200].map((oneIn) => [slipping(players['depth 1'], oneIn), 8] as const),
  [players['depth 1'], 6],
  [players['depth 2'], 8],
];

interface Sample {
  readonly accuracy: number;
  readonly tile: number;
}

/** The bands were drawn from other games by the same crowd, whose seeds began with `bands`. */
function sampleCrowd(): Sample[] {
  return CROWD.flatMap(([choose, games], player) =>
    Array.from({ length: games }, (_, index) => {
      const game = playWith(choose, `bench-${player}-${index + 1}`);
      return { accuracy: accuracyOf(gradeMoves(game)), tile: largestTile(game.state) };
    }),
  );
}

export async function benchBands(): Promise<void> {
  const samples = sampleCrowd();
  printHead('Accuracy from', 'Tile', 'Games', 'Reach it, %', 'Reach the next, %');
  const shares = accuracyBands.map(({ from, tile }, index) => {
    const to = accuracyBands[index + 1]?.from ?? Infinity;
    const games = samples.filter(({ accuracy }) => accuracy >= from && accuracy < to);
    const reaching = (goal: number): number[] => games.map((game) => (game.tile >= goal ? 100 : 0));
    printRow(
      from,
      tile,
      games.length,
      meanWithError(reaching(tile)),
      meanWithError(reaching(2 * tile)),
    );
    return meanOf(reaching(tile));
  });
  const least = Math.min(...shares);
  console.log();
  report(
    "Least share that reaches its band's tile",
    `${least.toFixed(0)}%`,
    atLeast(least, 50, '%'),
  );
}
