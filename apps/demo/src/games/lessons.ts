// The lessons by name, for whatever links to one. Their steps are in features/learn.

import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { LessonId } from './lesson-ids.js';

export { LESSON_FOR_REASON, LESSON_IDS, type LessonId } from './lesson-ids.js';

export const LESSON_TITLES: Record<LessonId, MessageDescriptor> = {
  corner: msg`The corner`,
  anchor: msg`The anchor row`,
  snake: msg`The snake`,
  forced: msg`Forced moves`,
  regain: msg`Winning the corner back`,
  finish: msg`The last merge`,
};

/** The fragment that opens a lesson, for `visit` or `leaveFor`. */
export function lessonFragment(lesson: LessonId): string {
  return `learn/${lesson}`;
}
