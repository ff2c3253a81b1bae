// The processor time of a review, and what packed boards save.
import { toBoard, turnsOf, type Board, type Game, type Rules } from '@2048/core';
import { priceMoves, rankMoves, reviewGame } from '@2048/solver';
import { atLeast, atMost, report } from '../report.js';
import { inTurns, median, spread } from '../samples.js';
import { play } from './play.js';
import type { Player } from './players.js';
import { processorMs } from './processor-time.js';

const ROUNDS = 3;
/** With this tile, no board is packed. */
const TOO_LARGE_TO_PACK = 65_536;

function gameOf(player: Player, rules: Partial<Rules>): Game {
  return play({ player, seed: 'bench-1', rules });
}

async function secondsOf(work: () => unknown): Promise<number> {
  const start = processorMs();
  await work();
  return (processorMs() - start) / 1000;
}

async function benchTime(): Promise<void> {
  const [short, long] = [
    gameOf('depth 2', { maxMoves: 1000 }),
    gameOf('depth 2', { maxMoves: 3000 }),
  ];
  const { first, second, ratios } = await inTurns(
    ROUNDS,
    () => secondsOf(() => reviewGame(long)),
    () => secondsOf(() => reviewGame(short)),
  );
  report(
    `4×4: a game of ${short.length} moves`,
    spread(second, ' s'),
    atMost(median(second), 4, ' s'),
  );
  report(`4×4: a game of ${long.length} moves`, spread(first, ' s'));
  report(
    'The one against the other',
    spread(ratios, '×'),
    atMost(median(ratios), long.length / short.length, '×'),
  );

  const request = new AbortController();
  const options = { signal: request.signal, onProgress: (): void => request.abort() };
  const untilCurve = await secondsOf(() => Promise.allSettled([reviewGame(short, options)]));
  report('Until the first curve', `${untilCurve.toFixed(2)} s`);

  for (const [rows, cols] of [
    [3, 3],
    [3, 4],
    [5, 5],
    [6, 6],
    [8, 8],
    [10, 10],
  ] as const) {
    const game = gameOf(rows === 3 ? 'depth 1' : 'greedy', { rows, cols, maxMoves: 1000 });
    const seconds = await secondsOf(() => reviewGame(game));
    report(
      `${rows}×${cols}: a game of ${game.length} moves`,
      `${seconds.toFixed(2)} s`,
      atMost(seconds, 4, ' s'),
    );
  }
}

/** Times some work on a game's boards, and on the same boards with a largest tile that cannot be packed. */
async function benchPacking(
  what: string,
  game: Game,
  work: (board: Board) => unknown,
): Promise<void> {
  const packed = [...turnsOf(game)].slice(-50).map(({ before }) => toBoard(before));
  const unpacked = packed.map((board) => {
    const largest = Math.max(...board.flat());
    return board.map((row) => row.map((value) => (value === largest ? TOO_LARGE_TO_PACK : value)));
  });
  const { ratios } = await inTurns(
    ROUNDS,
    () => secondsOf(() => unpacked.map(work)),
    () => secondsOf(() => packed.map(work)),
  );
  report(
    `${what}: bytes against packed lines`,
    spread(ratios, '×', 1),
    atLeast(median(ratios), 3, '×'),
  );
}

export async function benchReview(): Promise<void> {
  await benchTime();
  const classic = gameOf('depth 2', { maxMoves: 700 });
  const small = gameOf('depth 2', { rows: 3, cols: 4, maxMoves: 400 });
  await benchPacking('4×4 search', classic, (board) => rankMoves(board, { depth: 3 }));
  await benchPacking('3×4 search', small, (board) => rankMoves(board, { depth: 4 }));
  await benchPacking('4×4 play-outs', classic, (board) => priceMoves(board, { playOuts: 16 }));
}
