import { createGame, reduce, toBoard, turnsOf, type Game, type Rules } from '@2048/core';
import { rankMoves, reviewGame } from '@2048/solver';
import { atMost, report } from '../report.js';
import { inTurns, median, spread } from '../samples.js';
import { play } from './play.js';
import type { Player } from './players.js';
import { processorMs } from './processor-time.js';

const ROUNDS = 3;

function gameOf(player: Player, rules: Partial<Rules>): Game {
  return play({ player, seed: 'bench-1', rules });
}

async function msForEachMove(game: Game, work: (game: Game) => unknown): Promise<number> {
  const start = processorMs();
  await work(game);
  return (processorMs() - start) / game.length;
}

function rankEach(game: Game): void {
  for (const { before } of turnsOf(game)) rankMoves(toBoard(before), { depth: 3 });
}

/** The same boards and moves as games of `length` moves, each starting where the last one ends. */
function cutIntoGames(game: Game, length: number): Game[] {
  const games: Game[] = [];
  for (const { before, turn, after } of turnsOf(game)) {
    if (turn.type !== 'move' || !after.lastMove) throw new Error('Only moves can be cut up');
    const soFar = before.moveCount % length === 0 ? undefined : games.pop();
    const piece = soFar ?? createGame({ seed: 0, board: toBoard(before) });
    const { cell, tile } = after.lastMove.spawn;
    const played = reduce(piece, { ...turn, spawn: { cell, value: tile.value } });
    games.push(reduce(played, { type: 'keepPlaying' }));
  }
  if (games.reduce((sum, each) => sum + each.length, 0) !== game.length)
    throw new Error('A move was lost');
  return games;
}

/** The processor time of a review: beside a search, for a longer game, and on other boards. */
export async function benchReview(): Promise<void> {
  const short = gameOf('depth 2', { maxMoves: 500 });
  const { first, second, ratios } = await inTurns(
    ROUNDS,
    () => msForEachMove(short, reviewGame),
    () => msForEachMove(short, rankEach),
  );
  report('4×4: reviewGame, for each move', spread(first, ' ms'), atMost(median(first), 1, ' ms'));
  report('4×4: rankMoves at depth 3', spread(second, ' ms'));
  report('4×4: the one against the other', spread(ratios, '×'), atMost(median(ratios), 1.5, '×'));

  const long = gameOf('depth 2', { maxMoves: 2500 });
  // A fuller board costs more, for its risk. So only the same boards show what length itself costs.
  const pieces = cutIntoGames(long, short.length);
  const growth = await inTurns(
    ROUNDS,
    () => msForEachMove(long, reviewGame),
    () =>
      msForEachMove(long, async () => {
        for (const piece of pieces) await reviewGame(piece);
      }),
  );
  report(
    `4×4: each move of a game of ${long.length}`,
    spread(growth.first, ' ms'),
    atMost(median(growth.first), 1, ' ms'),
  );
  report(
    `That against its boards in games of ${short.length}`,
    spread(growth.ratios, '×'),
    atMost(median(growth.ratios), 1.5, '×'),
  );

  for (const side of [3, 5, 6, 8, 10]) {
    const game = gameOf('careless', { rows: side, cols: side, maxMoves: side === 3 ? 500 : 1000 });
    await reviewGame(gameOf('random', { rows: side, cols: side, maxMoves: 100 }));
    report(
      `${side}×${side}: reviewGame, for each move`,
      `${(await msForEachMove(game, reviewGame)).toFixed(2)} ms`,
    );
  }
}
