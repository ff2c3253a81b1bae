'use client';

import type { Game } from '@2048/core';
import { forwardRef, useRef, type ForwardedRef, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { gameLabels } from '../labels/game.js';
import { Button } from '../view/controls.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import { useForwardedRef } from '../view/hooks.js';
import { chain, classNames, type DivProps } from '../view/props.js';
import { useBorrowedFocus } from '../view/use-input.js';
import { useGameStore } from './store-context.js';

/** Why play has stopped. `ended` is the store's `end`, which a `Timer` calls when time is up. */
export type OverlayReason = 'won' | 'stuck' | 'move-limit' | 'ended';

export interface OverlayProps extends Omit<DivProps, 'children'> {
  /** Elements join the buttons. A function replaces all of the content. */
  children?: ReactNode | ((stop: { reason: OverlayReason; game: Game }) => ReactNode);
}

interface PanelProps extends OverlayProps {
  panelRef: ForwardedRef<HTMLDivElement>;
  status: 'won' | 'over';
}

function reasonOf({ status, ended, state }: Game): OverlayReason {
  if (status === 'won') return status;
  if (ended) return 'ended';
  return state.moveCount >= (state.rules.maxMoves ?? Infinity) ? 'move-limit' : 'stuck';
}

function Panel({ panelRef, status, children, ...props }: PanelProps): ReactElement {
  const say = useLabels(gameLabels);
  const { animationDuration, picking } = useFrame();
  const { game, keepPlaying, restart } = useStore(useGameStore('Overlay'));
  const panel = useRef<HTMLDivElement>(null);
  useForwardedRef(panelRef, panel);
  useBorrowedFocus(panel, 'button:enabled,a[href]');
  const reason = reasonOf(game);
  const won = status === 'won';

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only filters its buttons' keys
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a fieldset is for form controls
      role="group"
      aria-label={say(status)}
      tabIndex={-1}
      // Hidden and not unmounted, since the part that asks for a cell may be among its children.
      hidden={!!picking}
      {...props}
      ref={panel}
      className={classNames(
        'g2048-overlay',
        animationDuration > 0 && 'g2048-fade',
        props.className,
      )}
      data-part="overlay"
      data-reason={reason}
      // Enter or Space that was held on a direction button must not go on to dismiss the overlay.
      onKeyDown={chain(props.onKeyDown, (event) => {
        if (event.repeat && ['Enter', ' '].includes(event.key)) event.preventDefault();
      })}
    >
      {typeof children === 'function' ? (
        children({ reason, game })
      ) : (
        <>
          <div className="g2048-title">{say(status)}</div>
          <div>{say('finalScore', { score: game.state.score })}</div>
          <div className="g2048-toolbar">
            {won && <Button primary label={say('keepPlaying')} onPress={keepPlaying} />}
            <Button primary={!won} label={say(won ? 'newGame' : 'tryAgain')} onPress={restart} />
            {children}
          </div>
        </>
      )}
    </div>
  );
}

/** Covers the board after a win or at the end, with the score. It takes focus, and hands it back. */
export const Overlay = forwardRef<HTMLDivElement, OverlayProps>(function Overlay(props, ref) {
  const status = useStore(useGameStore('Overlay'), (state) => state.game.status);
  return status === 'playing' ? null : (
    <Panel key={status} {...props} panelRef={ref} status={status} />
  );
});
