// Empty cells, merges, disorder and mass are the terms of Robert Xiao's 2048-ai.
import { CLASSIC, NINE_CELLS, TWELVE_CELLS, type Weights } from './weights.js';

/** Weights, with their curves worked out for every power of a tile. */
export interface Evaluation {
  readonly weights: Weights;
  readonly heights: Float64Array;
  readonly gains: Float64Array;
}

function curve(exponent: number): Float64Array {
  return Float64Array.from({ length: 128 }, (_, power) => power ** exponent);
}

export function createEvaluation(weights: Weights): Evaluation {
  return { weights, heights: curve(weights.heightCurve), gains: curve(weights.mergeCurve) };
}

const classic = createEvaluation(CLASSIC);
const byCellCount = new Map([
  [9, createEvaluation(NINE_CELLS)],
  [12, createEvaluation(TWELVE_CELLS)],
]);

export function evaluationFor(cellCount: number): Evaluation {
  return byCellCount.get(cellCount) ?? classic;
}

/** How promising a row or column looks, as a whole number. A board scores the sum of them all. */
export function scoreLine(
  { weights, heights, gains }: Evaluation,
  cells: Uint8Array,
  first: number,
  step: number,
  length: number,
  onEdge: boolean,
): number {
  const endMass = onEdge ? weights.cornerMass : weights.sideMass;
  const middleMass = onEdge ? weights.sideMass : weights.innerMass;
  let score = 0;
  let rise = 0;
  let fall = 0;
  let merges = 0;
  let chains = 0;
  let gaps = 0;
  let lastTile = 0;
  let lastHeight = heights[cells[first] ?? 0] ?? 0;
  for (let index = 0; index < length; index++) {
    const power = cells[first + index * step] ?? 0;
    const height = heights[power] ?? 0;
    if (height > lastHeight) rise += height - lastHeight;
    else fall += lastHeight - height;
    lastHeight = height;
    if (power === 0) {
      score += weights.empty;
      continue;
    }
    score -= (index === 0 || index === length - 1 ? endMass : middleMass) * height;
    if (power === lastTile) merges += gains[power] ?? 0;
    else if (lastTile !== 0) {
      if (Math.abs(power - lastTile) === 1) chains += gains[Math.min(power, lastTile)] ?? 0;
      gaps += Math.abs(height - (heights[lastTile] ?? 0));
    }
    lastTile = power;
  }
  score += merges * (onEdge ? weights.edgeMerge : weights.innerMerge);
  score += chains * (onEdge ? weights.edgeChain : weights.innerChain);
  score -= gaps * (onEdge ? weights.edgeGap : weights.innerGap);
  score -= Math.min(rise, fall) * (onEdge ? weights.edgeDisorder : weights.innerDisorder);
  return Math.round(score);
}

export function scoreBoard(
  cells: Uint8Array,
  rows: number,
  cols: number,
  evaluation = evaluationFor(rows * cols),
): number {
  let score = 0;
  for (let row = 0; row < rows; row++) {
    score += scoreLine(evaluation, cells, row * cols, 1, cols, row === 0 || row === rows - 1);
  }
  for (let col = 0; col < cols; col++) {
    score += scoreLine(evaluation, cells, col, cols, rows, col === 0 || col === cols - 1);
  }
  return score;
}

/** What a lost game scores, in a search from a board with this score and these tiles. */
export function scoreLoss(
  score: number,
  powers: readonly number[],
  { weights, heights } = evaluationFor(powers.length),
): number {
  // It grows with the largest tile, as the penalties do, so that a messy board still beats it.
  return Math.round(score - weights.loss * (heights[Math.max(...powers) + 1] ?? 0));
}
