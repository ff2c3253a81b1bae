export { createCoach, type Coach, type CoachOptions, type SuggestOptions } from './coach.js';
export type { RankedMove } from './question.js';
export { rankMoves, type RankOptions } from './rank.js';
