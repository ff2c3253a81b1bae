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
export const Margins = part(async () => (await import('./Margins.js')).Margins);
export const MilestoneNote = part(async () => (await import('./MilestoneNote.js')).MilestoneNote);
export const Confetti = part(async () => (await import('./Confetti.js')).Confetti);
export const Autoplay = part(async () => (await import('./Autoplay.js')).Autoplay);
export const PowerUpRow = part(async () => (await import('./PowerUpRow.js')).PowerUpRow);
export const Devices = part(async () => (await import('./Devices.js')).Devices);
