import { largestTile } from '@2048/core';
import { play, type Match } from './play.js';
import type { GameResult } from './pool.js';
import { processorMs } from './processor-time.js';

process.on('message', (match: Match) => {
  const start = processorMs();
  const { state } = play(match);
  const result: GameResult = {
    score: state.score,
    topTile: largestTile(state),
    moves: state.moveCount,
    stopped: state.moveCount === match.rules.maxMoves,
    processorMs: processorMs() - start,
  };
  process.send?.(result);
});
