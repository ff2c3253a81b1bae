import { createGame, step, type Direction, type GameState } from '@2048/core';
import { boardOf } from '../src/board.js';
import { Clock } from '../src/search/clock.js';
import { ODDS } from '../src/search/deepen.js';
import { createEvaluation, lossByLines, scoreLines } from '../src/search/evaluation.js';
import { createMemo } from '../src/search/memo.js';
import { createPackedSearch } from '../src/search/packed.js';
import { movesFrom } from '../src/slide.js';
import type { LineWeights } from '../src/search/weights/lines.js';

const memo = createMemo();
const clock = new Clock(Infinity);

/** The score of a 4×4 game for each seed, played with some weights at a fixed depth. */
export function playWith(weights: LineWeights, depth: number, seeds: readonly string[]): number[] {
  const evaluation = createEvaluation(weights);
  const search = createPackedSearch(memo, evaluation);

  // The last pass of `deepen`, which knows only the weights that are shipped.
  function choose(state: GameState): Direction | undefined {
    const { rows, cols, fourChance } = state.rules;
    const moves = movesFrom(boardOf(state))
      .map((move) => ({
        ...move,
        score: scoreLines(evaluation, Uint8Array.from(move.powers), rows, cols),
      }))
      .sort((one, other) => other.score - one.score);
    const [first] = moves;
    if (!first) return undefined;
    const loss = lossByLines(evaluation, first.score, first);
    const pass = { rows, cols, fourChance, depth, odds: ODDS, loss, clock };
    memo.clear();
    const values = moves.map(({ powers }) => search(powers, pass));
    return moves[values.indexOf(Math.max(...values))]?.direction;
  }

  return seeds.map((seed) => {
    let { state } = createGame({ seed });
    for (let move = choose(state); move; move = choose(state)) state = step(state, move);
    return state.score;
  });
}
