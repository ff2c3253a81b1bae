// A small board is scored by its network, and any other by its lines. The terms for a line follow
// Robert Xiao's 2048-ai.
import { topPower, type FlatBoard } from '../board.js';
import { isLearned, learnedScore } from './learned.js';
import { packRows } from './small-board.js';
import { LINE_WEIGHTS, type LineWeights } from './weights/lines.js';

/** Weights, with their curves worked out for every power of a tile. */
export interface Evaluation {
  readonly weights: LineWeights;
  readonly heights: Float64Array;
  readonly gains: Float64Array;
}

function curve(exponent: number): Float64Array {
  return Float64Array.from({ length: 128 }, (_, power) => power ** exponent);
}

export function createEvaluation(weights: LineWeights): Evaluation {
  return { weights, heights: curve(weights.heightCurve), gains: curve(weights.mergeCurve) };
}

export const shippedEvaluation: Evaluation = createEvaluation(LINE_WEIGHTS);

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
    lastTile = power;
  }
  score += merges * (onEdge ? weights.edgeMerge : weights.innerMerge);
  score -= Math.min(rise, fall) * (onEdge ? weights.edgeDisorder : weights.innerDisorder);
  return Math.round(score);
}

export function scoreLines(
  evaluation: Evaluation,
  cells: Uint8Array,
  rows: number,
  cols: number,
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

/** What a lost game scores, in a search by lines from a board with this score. */
export function lossByLines(evaluation: Evaluation, score: number, board: FlatBoard): number {
  const { weights, heights } = evaluation;
  // It grows with the largest tile, as the penalties do, so that a messy board still beats it.
  return Math.round(score - weights.loss * (heights[topPower(board) + 1] ?? 0));
}

/** How promising a board looks before its new tile, as a whole number. */
export function scoreBoard(board: FlatBoard): number {
  const { powers, rows, cols } = board;
  if (isLearned(board)) return learnedScore(powers.length / 3)(...packRows(powers, rows));
  return scoreLines(shippedEvaluation, new Uint8Array(powers), rows, cols);
}

/** What a lost game scores, in a search from this board. */
export function scoreLoss(board: FlatBoard): number {
  return isLearned(board) ? 0 : lossByLines(shippedEvaluation, scoreBoard(board), board);
}
