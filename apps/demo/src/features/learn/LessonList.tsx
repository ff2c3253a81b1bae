import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { LESSON_IDS, LESSON_TITLES, lessonFragment, type LessonId } from '../../games/lessons.js';
import { Heading } from '../../screen/exercise/Heading.js';
import { Thumbnail } from '../../screen/exercise/Thumbnail.js';
import { Button } from '../../ui/controls/Button.js';
import { Icon } from '../../ui/controls/Icon.js';
import { visit } from '../../ui/navigation/place.js';
import { LESSONS } from './lessons.js';

interface CardProps {
  id: LessonId;
  passed: ReadonlySet<string>;
  isNext: boolean;
}

function Card({ id, passed, isNext }: CardProps): ReactElement {
  const { t } = useLingui();
  const { rule, steps } = LESSONS[id];
  const [done, total] = [steps.filter((step) => passed.has(step.id)).length, steps.length];

  return (
    <li className="lesson-card" data-next={isNext ? '' : undefined}>
      <Thumbnail board={steps[0].board} />
      <div>
        <h2>
          <button type="button" onClick={() => visit(lessonFragment(id))}>
            {t(LESSON_TITLES[id])}
          </button>
        </h2>
        <p className="note">{t(rule)}</p>
        <p className="pips">
          {steps.map((step) => (
            <span key={step.id} className="pip" data-tone={passed.has(step.id) ? 'right' : ''} />
          ))}
          <span className="spoken">{t`Steps passed: ${done} of ${total}`}</span>
        </p>
      </div>
      {done === total && <Icon name="check" />}
    </li>
  );
}

export function LessonList({ passed }: { passed: ReadonlySet<string> }): ReactElement {
  const { t } = useLingui();
  const next = LESSON_IDS.find((id) => LESSONS[id].steps.some((step) => !passed.has(step.id)));
  const wayIn = passed.size === 0 ? t`Start` : t`Continue`;

  return (
    <div className="contents">
      <Heading title={t`Lessons`}>
        <Button look="primary" onClick={() => visit(next ? lessonFragment(next) : '')}>
          {next ? wayIn : t`My game`}
        </Button>
      </Heading>
      <p className="lead">
        {next
          ? t`Six habits that take you to 2048. You learn each one by playing it.`
          : t`You have passed every lesson. Now take them into a game, and review it afterwards.`}
      </p>
      <ol className="lesson-cards">
        {LESSON_IDS.map((id) => (
          <Card key={id} id={id} passed={passed} isNext={id === next} />
        ))}
      </ol>
      <div className="to-puzzles">
        <p className="note">{t`Five positions a round, first from your own games.`}</p>
        <Button icon="target" onClick={() => visit('puzzles')}>{t`Puzzles`}</Button>
      </div>
    </div>
  );
}
