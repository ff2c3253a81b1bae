import { Overlay } from '@2048/react';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { onDemand } from '../navigation/on-demand.js';

/** A piece of the game's screen that is fetched when needed. If it cannot be, the game plays on. */
function extra<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  fallback: ReactNode = null,
): ComponentType<Props> {
  const Piece = onDemand(load);
  return function Extra(props: Props): ReactElement {
    return (
      <ErrorBoundary fallback={fallback}>
        <Piece {...props} />
      </ErrorBoundary>
    );
  };
}

export const Summary = extra(() => import('./Summary.js'), <Overlay className="plain-ending" />);
export const AutoplayQuestion = extra(() => import('./AutoplayQuestion.js'));
export const MilestoneNote = extra(() => import('./MilestoneNote.js'));
export const Confetti = extra(() => import('./Confetti.js'));
export const PowerUpRow = extra(() => import('./PowerUpRow.js'));
export const Devices = extra(() => import('./Devices.js'));
export const Notices = extra(() => import('./Notices.js'));
