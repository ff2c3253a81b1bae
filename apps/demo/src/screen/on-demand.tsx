// The parts of the game's screen that are fetched when they are first needed.

import { Overlay } from '@2048/react';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { onDemand } from '../ui/navigation/waiting.js';

/** If a part cannot be fetched, `fallback` takes its place and the game plays on. */
function part<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  fallback: ReactNode = null,
): ComponentType<Props> {
  const Fetched = onDemand(async () => ({ default: await load() }));
  return function Part(props: Props): ReactElement {
    return (
      <ErrorBoundary fallback={fallback}>
        <Fetched {...props} />
      </ErrorBoundary>
    );
  };
}

export const Summary = part(
  async () => (await import('./Summary.js')).default,
  <Overlay className="plain-ending" />,
);
export const MilestoneNote = part(async () => (await import('./celebration.js')).MilestoneNote);
export const Confetti = part(async () => (await import('./celebration.js')).Confetti);
export const AutoplayQuestion = part(
  async () => (await import('./occasional.js')).AutoplayQuestion,
);
export const PowerUpRow = part(async () => (await import('./occasional.js')).PowerUpRow);
export const Devices = part(async () => (await import('./occasional.js')).Devices);
export const Notices = part(async () => (await import('./occasional.js')).Notices);
