'use client';

import { toBoard, type Direction, type GameState } from '@2048/core';
import { forwardRef, useEffect, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { boardIn } from '../input/focus.js';
import { gameLabels } from '../labels/game.js';
import { coachLabels } from '../labels/parts.js';
import { Comparison, type ComparedMove } from '../view/Comparison.js';
import { Button, Notice } from '../view/controls.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import { useBeforePaint, useForwardedRef, useLatest } from '../view/hooks.js';
import { useCommand } from '../view/use-input.js';
import { ask, type CoachButtonProps } from './coach.js';
import { useGameStore } from './store-context.js';

export interface HintButtonProps extends CoachButtonProps {
  /** Also shows how the four moves compare, if the coach has a `compare`. */
  compare?: boolean;
  /** Says why the coach's move is good. If it fails, the hint shows without a reason. */
  explain?: (direction: Direction, state: GameState) => string | Promise<string>;
}

interface Answer {
  readonly direction?: Direction | null;
  readonly moves?: readonly ComparedMove[];
  readonly failed?: boolean;
}

/** A question about one position, and in time its answer. */
interface Hint {
  readonly state: GameState;
  readonly answer?: Answer;
  readonly reason?: string;
}

async function answerOf(
  { coach, compare }: Pick<HintButtonProps, 'coach' | 'compare'>,
  state: GameState,
  signal: AbortSignal,
): Promise<Answer> {
  if (!compare || !coach.compare) return { direction: await ask(coach, state, signal) };
  const moves = await coach.compare(toBoard(state), { fourChance: state.rules.fourChance, signal });
  signal.throwIfAborted();
  return { direction: moves[0]?.direction, moves };
}

/** Shows the coach's move as an arrow on the board, and announces it. The next move clears it. */
export const HintButton = forwardRef<HTMLButtonElement, HintButtonProps>(function HintButton(
  { coach, compare, explain, ...props },
  ref,
) {
  const { state, status } = useStore(useGameStore('HintButton'), ({ game }) => game);
  const say = useLabels({ ...gameLabels, ...coachLabels });
  const { root } = useFrame();
  const settings = useLatest({ coach, compare, explain });
  const [hint, setHint] = useState<Hint | null>(null);
  if (hint && hint.state !== state) setHint(null);
  const { direction, moves, failed } = hint?.answer ?? {};

  // The key presses the button, so that the host's `onClick` and `disabled` hold for it too.
  const button = useRef<HTMLButtonElement>(null);
  useForwardedRef(ref, button);
  useCommand('hint', () => button.current?.click());

  useEffect(() => {
    if (!hint || hint.answer) return undefined;
    const controller = new AbortController();
    answerOf(settings.current, hint.state, controller.signal).then(
      (answer) => setHint({ ...hint, answer }),
      () => controller.signal.aborted || setHint({ ...hint, answer: { failed: true } }),
    );
    return () => controller.abort();
  }, [hint, settings]);

  // After the answer, so that a slow reason does not hold the arrow back.
  useEffect(() => {
    const suggested = hint?.answer?.direction;
    if (!suggested || hint.reason !== undefined || !settings.current.explain) return;
    Promise.resolve()
      .then(() => settings.current.explain?.(suggested, hint.state))
      .then((reason) => setHint((now) => (now === hint && reason ? { ...hint, reason } : now)))
      .catch(console.error);
  }, [hint, settings]);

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
        ref={button}
        label={say('hint')}
        inactive={status !== 'playing'}
        onPress={() => setHint({ state })}
      />
      <span className="g2048-spoken" aria-live="polite">
        {direction &&
          [say('hinted', { direction: say(direction) }), hint?.reason].filter(Boolean).join(' ')}
      </span>
      {moves && direction ? (
        <Comparison moves={moves} reason={hint?.reason} />
      ) : (
        hint?.reason && (
          <div className="g2048-notice" data-part="reason">
            {hint.reason}
          </div>
        )
      )}
      <Notice>{failed && say('coachFailed')}</Notice>
    </>
  );
});
