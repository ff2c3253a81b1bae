// The lessons by name, for whatever links to one. Their steps are in features/learn.

import type { Reason } from '@2048/solver';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';

/** In the order in which they are taught. They are in links and in stored progress, so none may change. */
export const LESSON_IDS = ['corner', 'anchor', 'snake', 'forced', 'regain', 'finish'] as const;

export type LessonId = (typeof LESSON_IDS)[number];

export const LESSON_TITLES: Record<LessonId, MessageDescriptor> = {
  corner: msg`The corner`,
  anchor: msg`The anchor row`,
  snake: msg`The snake`,
  forced: msg`Forced moves`,
  regain: msg`Winning the corner back`,
  finish: msg`The last merge`,
};

/** The lesson that teaches each kind of reason. Some kinds have none. */
export const LESSON_FOR_REASON: Record<Reason['kind'], LessonId | undefined> = {
  corner: 'corner',
  anchor: 'anchor',
  order: 'snake',
  trapped: 'snake',
  forced: 'forced',
  regain: 'regain',
  merge: 'finish',
  pair: 'finish',
  risk: undefined,
  room: undefined,
  outlook: undefined,
};

/** The fragment that opens a lesson, for `visit` or `leaveFor`. */
export function lessonFragment(lesson: LessonId): string {
  return `learn/${lesson}`;
}
