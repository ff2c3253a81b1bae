import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { LESSON_IDS, LESSON_TITLES, lessonFragment, type LessonId } from '../../games/lessons.js';
import { Heading } from '../../screen/exercise/Heading.js';
import { Thumbnail } from '../../screen/exercise/Thumbnail.js';
import { Button } from '../../ui/controls/Button.js';
import { CardButton } from '../../ui/controls/CardButton.js';
import { Icon } from '../../ui/controls/Icon.js';
import { Pips } from '../../ui/controls/Pips.js';
import { visit } from '../../ui/navigation/place.js';
import { LESSONS } from './lessons.js';

export function LessonList({ passed }: { passed: ReadonlySet<string> }): ReactElement {
  const { t } = useLingui();
  const next = LESSON_IDS.find((id) => LESSONS[id].steps.some((step) => !passed.has(step.id)));
  const wayIn = passed.size === 0 ? t`Start` : t`Continue`;

  function cardOf(id: LessonId): ReactElement {
    const { teaches, steps } = LESSONS[id];
    const results = steps.map((step) => passed.has(step.id) || undefined);
    const [done, total] = [results.filter(Boolean).length, steps.length];
    return (
      <CardButton
        key={id}
        className="lesson-card"
        picture={<Thumbnail board={steps[0].board} />}
        title={t(LESSON_TITLES[id])}
        chosen={id === next}
        onClick={() => visit(lessonFragment(id))}
      >
        <span>{t(teaches)}</span>
        <span className="spread">
          <Pips results={results} spoken={t`Steps passed: ${done} of ${total}`} />
          {done === total && <Icon name="check" />}
        </span>
      </CardButton>
    );
  }

  return (
    <div className="contents">
      <Heading title={t`Lessons`}>
        <Button look="primary" onClick={() => visit(next ? lessonFragment(next) : '')}>
          {next ? wayIn : t`My game`}
        </Button>
      </Heading>
      <p>
        {next
          ? t`Six habits that take you to 2048. You learn each one by playing it.`
          : t`You have passed every lesson. Now take them into a game, and review it afterwards.`}
      </p>
      <div className="lesson-cards">{LESSON_IDS.map(cardOf)}</div>
      <div className="spread">
        <p className="note">{t`Five positions a round, first from your own games.`}</p>
        <Button icon="star" onClick={() => visit('puzzles')}>{t`Puzzles`}</Button>
      </div>
    </div>
  );
}
