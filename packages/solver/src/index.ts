export {
  createCoach,
  type Coach,
  type CoachOptions,
  type ComparingCoach,
  type SuggestOptions,
} from './coach.js';
export type { ComparedMove } from './review/compare.js';
export type { Grade } from './review/grade.js';
export type { MoveReview, ReviewedMove } from './review/judge.js';
export type { Reason } from './review/reason.js';
export { reviewGame, type Review, type ReviewOptions } from './review/review-game.js';
export { reviewMove } from './review/review-move.js';
export type { RankedMove } from './search/deepen.js';
export { rankMoves, type RankOptions } from './search/rank-moves.js';
