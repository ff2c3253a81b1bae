import { isFinished, type Game } from '@2048/core';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { WORTH_KEEPING } from '../../games/facts.js';
import { Icon } from '../../ui/controls/Icon.js';
import { onDemand } from '../../ui/navigation/waiting.js';

/** A longer game would keep the processor busy for too long unasked. */
const MOST_MOVES = 3000;

const Finding = onDemand(() => import('./Finding.js'));

/** A reason to open Review. The player's own finished game is reviewed at once, to find a better one. */
export function ReviewLine({ game }: { game: Game }): ReactElement {
  const { t } = useLingui();
  const { assisted, length } = game;
  const reviews = isFinished(game) && !assisted && length >= WORTH_KEEPING && length <= MOST_MOVES;
  return (
    <p className="review-line">
      <Icon name="review" />
      <ErrorBoundary fallback={null}>{reviews && <Finding game={game} />}</ErrorBoundary>
      <span>{t`Where did this game turn? Review shows you.`}</span>
    </p>
  );
}
