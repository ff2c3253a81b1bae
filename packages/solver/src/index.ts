export { createCoach, type Coach, type CoachOptions, type SuggestOptions } from './coach.js';
export type { Grade } from './review/grade.js';
export { reviewGame, type Review } from './review/review-game.js';
export { reviewMove, type MoveReview, type ReviewedMove } from './review/review-move.js';
export type { RankedMove } from './search/deepen.js';
export { rankMoves, type RankOptions } from './search/rank-moves.js';
