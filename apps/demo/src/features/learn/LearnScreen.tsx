import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { readProgress, writeProgress } from '../../games/archive/progress.js';
import { LESSON_IDS, lessonFragment } from '../../games/lessons.js';
import { place } from '../../ui/navigation/place.js';
import { useArchive } from '../../ui/use-archive.js';
import { LessonList } from './LessonList.js';
import { LessonRunner } from './LessonRunner.js';
import type { Step } from './step.js';
import './learn.css';

/** The ids of the steps that have been passed. Each has a key of its own, so Restore only ever adds. */
async function passedSteps(): Promise<string[]> {
  return Object.keys(await readProgress('lessons'));
}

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
    void writeProgress('lessons', step.id, true);
  }

  return id ? (
    <LessonRunner id={id} passed={passed} onPass={pass} />
  ) : (
    <LessonList passed={passed} />
  );
}
