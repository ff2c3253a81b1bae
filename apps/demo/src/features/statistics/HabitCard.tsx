import type { MessageDescriptor } from '@lingui/core';
import { msg, plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { LESSON_TITLES, lessonFragment, type LessonId } from '../../games/lessons.js';
import { Button } from '../../ui/controls/Button.js';
import { visit } from '../../ui/navigation/place.js';
import type { Habit } from './recent-play.js';

/** The mistake that each lesson puts right. */
const HABITS: Record<LessonId, MessageDescriptor> = {
  corner: msg`You gave up the corner`,
  anchor: msg`You left the anchor row open`,
  snake: msg`You let the tiles get out of order`,
  forced: msg`You risked a forced move`,
  regain: msg`You missed a way back to the corner`,
  finish: msg`You passed up a merge`,
};

/** The habit that cost most, and the way to its lesson. Back from there returns to this panel. */
export function HabitCard({ lesson, games, reviews }: Habit): ReactElement {
  const { t } = useLingui();
  return (
    <section className="card">
      <h3 className="note">{t`Costliest habit`}</h3>
      <p className="lines">
        <strong>{t(HABITS[lesson])}</strong>{' '}
        <span className="note">
          {t`${plural(reviews, { one: 'In your last reviewed game', other: `In ${games} of your last # reviewed games` })}`}
        </span>
      </p>
      <Button look="primary" onClick={() => visit(lessonFragment(lesson))}>
        {t`Lesson: ${{ title: t(LESSON_TITLES[lesson]) }}`}
      </Button>
    </section>
  );
}
