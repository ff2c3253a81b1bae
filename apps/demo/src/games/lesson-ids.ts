// Free of messages, so that the puzzle generator can import it under Node.

import type { Reason } from '@2048/solver';

/** In the order in which they are taught. They are in links and in stored progress, so none may change. */
export const LESSON_IDS = ['corner', 'anchor', 'snake', 'forced', 'regain', 'finish'] as const;

export type LessonId = (typeof LESSON_IDS)[number];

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
