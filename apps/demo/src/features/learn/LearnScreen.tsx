import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { LESSON_IDS, lessonFragment } from '../../games/lessons.js';
import { place } from '../../ui/navigation/place.js';
import { useArchive } from '../../ui/use-archive.js';
// An ordinary import would add these styles to the first screen's sheet.
import styles from './learn.css?inline';
import { LessonList } from './LessonList.js';
import { LessonRunner } from './LessonRunner.js';
import { markPassed, passedSteps } from './progress.js';
import type { Step } from './step.js';

/** The lesson that the address names, or else the list of them all. */
export default function LearnScreen(): ReactElement | null {
  const fragment = useStore(place, (state) => state.fragment);
  const stored = useArchive(passedSteps, null);
  // These count at once, and even where nothing can be stored.
  const [justPassed, setJustPassed] = useState<readonly string[]>([]);
  const id = LESSON_IDS.find((each) => fragment.startsWith(lessonFragment(each)));
  if (!stored) return null;
  const passed = new Set([...stored, ...justPassed]);

  function pass(step: Step): void {
    setJustPassed([...justPassed, step.id]);
    void markPassed(step);
  }

  return (
    <>
      <style href="learn" precedence="screen-part">
        {styles}
      </style>
      {id ? <LessonRunner id={id} passed={passed} onPass={pass} /> : <LessonList passed={passed} />}
    </>
  );
}
