'use client';

import type { Direction, GameState } from '@2048/core';
import { forwardRef, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { boardIn } from '../input/focus.js';
import { coachLabels } from '../labels/coach.js';
import { gameLabels } from '../labels/game.js';
import { useLabels } from '../labels/use-labels.js';
import { useGameStore } from './store-context.js';
import { Button } from '../view/Button.js';
import { useFrame } from '../view/frame-context.js';
import { Notice } from '../view/Notice.js';
import { useBeforePaint } from '../view/use-before-paint.js';
import { useLatest } from '../view/use-latest.js';
import { ask, type CoachButtonProps } from './coach.js';

/** A question about one position, and in time its answer. */
interface Hint {
  readonly state: GameState;
  readonly answer?: Direction | 'failed' | null;
}

/** Shows the coach's move as an arrow on the board, and announces it. The next move clears it. */
export const HintButton = forwardRef<HTMLButtonElement, CoachButtonProps>(function HintButton(
  { coach, ...props },
  ref,
) {
  const { state, status } = useStore(useGameStore('HintButton'), ({ game }) => game);
  const say = useLabels({ ...gameLabels, ...coachLabels });
  const { root } = useFrame();
  const latestCoach = useLatest(coach);
  const [hint, setHint] = useState<Hint | null>(null);
  if (hint && hint.state !== state) setHint(null);
  const direction = hint?.answer === 'failed' ? null : hint?.answer;

  useEffect(() => {
    if (!hint || hint.answer !== undefined) return undefined;
    const controller = new AbortController();
    ask(latestCoach.current, hint.state, controller.signal).then(
      (answer) => setHint({ ...hint, answer }),
      () => controller.signal.aborted || setHint({ ...hint, answer: 'failed' }),
    );
    return () => controller.abort();
  }, [hint, latestCoach]);

  // The style sheet draws the arrow, so that a board with no coach carries no script for it.
  useBeforePaint(() => {
    if (!direction) return undefined;
    const board = boardIn(root.current);
    board?.setAttribute('data-hint', direction);
    return () => board?.removeAttribute('data-hint');
  }, [direction, root]);

  return (
    <>
      <Button
        {...props}
        ref={ref}
        label={say('hint')}
        inactive={status !== 'playing'}
        onPress={() => setHint({ state })}
      />
      <span className="g2048-spoken" aria-live="polite">
        {direction && say('hinted', { direction: say(direction) })}
      </span>
      <Notice>{hint?.answer === 'failed' && say('coachFailed')}</Notice>
    </>
  );
});
