import type { Direction } from '@2048/core';
import { DirectionButtons } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { LESSON_IDS, LESSON_TITLES, lessonFragment, type LessonId } from '../../games/lessons.js';
import { useIsTouch } from '../../screen/browser.js';
import { nameMove } from '../../screen/coach/reason-words.js';
import { Exercise, MainButton } from '../../screen/exercise/Exercise.js';
import { Heading } from '../../screen/exercise/Heading.js';
import { visit } from '../../ui/navigation/place.js';
import { useSettings } from '../../ui/settings.js';
import { begin, hintFor, play, type Attempt } from './attempt.js';
import { LESSONS } from './lessons.js';
import type { Step } from './step.js';
import { describeFailure, describeGoal, describeMovesLeft } from './words.js';

interface Run {
  readonly step: Step;
  readonly attempt: Attempt;
  readonly hint?: Direction;
}

/** What the card under the board says, and what its button does. */
interface Card {
  readonly tone?: 'right' | 'wrong';
  readonly title?: string;
  readonly detail?: string;
  readonly action: string;
  readonly act: () => void;
}

function runOf(step: Step): Run {
  return { step, attempt: begin(step) };
}

interface LessonRunnerProps {
  id: LessonId;
  passed: ReadonlySet<string>;
  onPass: (step: Step) => void;
}

/** Plays any lesson, from its first step that has not been passed. */
export function LessonRunner({ id, passed, onPass }: LessonRunnerProps): ReactElement {
  const { t } = useLingui();
  const isTouch = useIsTouch();
  const { directionButtons } = useSettings();
  const { steps, teaches } = LESSONS[id];
  const [run, setRun] = useState(() =>
    runOf(steps.find((each) => !passed.has(each.id)) ?? steps[0]),
  );
  const { step, attempt, hint } = run;
  const { status } = attempt;

  const report = useEffectEvent(onPass);
  useEffect(() => {
    if (status === 'passed') report(step);
  }, [status, step]);

  function move(direction: Direction): void {
    setRun((now) => {
      const next = play(now.step, now.attempt, direction);
      return next === now.attempt ? now : { step: now.step, attempt: next };
    });
  }

  function passedCard(): Card {
    const skipped = steps.find((each) => each !== step && !passed.has(each.id));
    const nextStep = steps[steps.indexOf(step) + 1] ?? skipped;
    if (nextStep) {
      const act = (): void => setRun(runOf(nextStep));
      return { tone: 'right', title: t`Well played`, action: t`Next`, act };
    }
    const nextLesson = LESSON_IDS[LESSON_IDS.indexOf(id) + 1];
    return {
      tone: 'right',
      title: t`Lesson passed`,
      detail: t(teaches),
      action: t`Next`,
      act: () => visit(nextLesson ? lessonFragment(nextLesson) : 'learn'),
    };
  }

  function cardNow(): Card {
    if (status === 'passed') return passedCard();
    if (status !== 'playing') {
      const detail = describeFailure(step, attempt);
      return { tone: 'wrong', detail, action: t`Try again`, act: () => setRun(runOf(step)) };
    }
    return {
      title: describeGoal(step),
      detail: hint ? t`Try ${{ move: nameMove(hint) }}` : describeMovesLeft(step, attempt),
      action: t`Hint`,
      act: () => setRun({ ...run, hint: hintFor(step, attempt) }),
    };
  }

  const card = cardNow();
  const heading = (
    <Heading title={t(LESSON_TITLES[id])} back={{ name: t`Lessons`, fragment: 'learn' }}>
      <div className="pips steps">
        {steps.map((each, index) => (
          <button
            key={each.id}
            type="button"
            aria-label={t`Step ${{ step: index + 1 }}`}
            aria-current={each === step ? 'step' : undefined}
            onClick={() => setRun(runOf(each))}
          >
            <i data-tone={passed.has(each.id) ? 'right' : undefined} />
          </button>
        ))}
      </div>
    </Heading>
  );

  return (
    <Exercise
      heading={heading}
      says={t(step.says)}
      state={attempt.game.state}
      lit={attempt.moves.length === 0 ? step.lit : undefined}
      hint={hint}
      onMove={move}
    >
      <div className="task card spread" data-tone={card.tone}>
        <output className="lines">
          <strong>{card.title}</strong> <span>{card.detail}</span>
        </output>
        <MainButton ready={status !== 'playing'} onClick={card.act}>
          {card.action}
        </MainButton>
      </div>
      {step === LESSONS.corner.steps[0] && status === 'playing' && (
        <p className="note centred">
          {isTouch ? t`Swipe on the board to move.` : t`Move with the arrow keys.`}
        </p>
      )}
      {directionButtons && <DirectionButtons className="directions" />}
    </Exercise>
  );
}
