import type { LessonId } from '../../games/lessons.js';
import type { Lesson } from './step.js';
import { anchor } from './lesson-anchor.js';
import { corner } from './lesson-corner.js';
import { finish } from './lesson-finish.js';
import { forced } from './lesson-forced.js';
import { regain } from './lesson-regain.js';
import { snake } from './lesson-snake.js';

export const LESSONS: Record<LessonId, Lesson> = { corner, anchor, snake, forced, regain, finish };
