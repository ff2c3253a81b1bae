import { toBoard } from '@2048/core';
import { play, type Match } from './play.js';
import type { Outcome } from './pool.js';
import { processorMs } from './processor-time.js';

process.on('message', (match: Match) => {
  const start = processorMs();
  const { state } = play(match);
  const outcome: Outcome = {
    score: state.score,
    topTile: Math.max(...toBoard(state).flat()),
    moves: state.moveCount,
    stopped: state.moveCount === match.rules.maxMoves,
    processorMs: processorMs() - start,
  };
  process.send?.(outcome);
});
