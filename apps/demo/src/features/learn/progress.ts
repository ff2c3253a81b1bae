import { readProgress, writeProgress } from '../../games/archive/progress.js';
import type { Step } from './step.js';

/** The ids of the steps that have been passed. Each has a key of its own, so Restore only ever adds. */
export async function passedSteps(): Promise<string[]> {
  return Object.keys(await readProgress('lessons'));
}

export function markPassed({ id }: Step): Promise<void> {
  return writeProgress('lessons', id, true);
}
