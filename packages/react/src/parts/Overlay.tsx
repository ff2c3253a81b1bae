'use client';

import { forwardRef, useRef, type ForwardedRef, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { boardIn, focus, hasFocus } from '../input/focus.js';
import { gameLabels } from '../labels/game.js';
import { useLabels } from '../labels/use-labels.js';
import { useGameStore } from './store-context.js';
import { Button } from '../view/Button.js';
import { useFrame } from '../view/frame-context.js';
import { chain, classNames, type DivProps } from '../view/props.js';
import { useBeforePaint } from '../view/use-before-paint.js';
import { useForwardedRef } from '../view/use-forwarded-ref.js';

interface PanelProps extends DivProps {
  panelRef: ForwardedRef<HTMLDivElement>;
  status: 'won' | 'over';
}

function Panel({ panelRef, status, children, ...props }: PanelProps): ReactElement {
  const say = useLabels(gameLabels);
  const { root, animationDuration } = useFrame();
  const { game, keepPlaying, restart } = useStore(useGameStore('Overlay'));
  const panel = useRef<HTMLDivElement>(null);
  useForwardedRef(panelRef, panel);
  const won = status === 'won';

  // Focus is taken only from a player who was in the game, and is handed back to the board.
  useBeforePaint(() => {
    const element = panel.current;
    if (hasFocus(root.current)) focus(element?.querySelector('button'));
    return () => {
      if (hasFocus(element)) focus(boardIn(root.current));
    };
  }, [root]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it only filters its buttons' keys
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a fieldset is for form controls
      role="group"
      aria-label={say(status)}
      {...props}
      ref={panel}
      className={classNames(
        animationDuration > 0 ? 'g2048-overlay g2048-fade' : 'g2048-overlay',
        props.className,
      )}
      data-part="overlay"
      // Enter that was held on a direction button must not go on to dismiss the overlay.
      onKeyDown={chain(props.onKeyDown, (event) => {
        if (event.repeat && event.key !== 'Tab') event.preventDefault();
      })}
    >
      <div className="g2048-title">{say(status)}</div>
      <div>{say('finalScore', { score: game.state.score })}</div>
      <div className="g2048-toolbar">
        {won && <Button primary label={say('keepPlaying')} onPress={keepPlaying} />}
        <Button primary={!won} label={say(won ? 'newGame' : 'tryAgain')} onPress={restart} />
        {children}
      </div>
    </div>
  );
}

/** Covers the board after a win or at the end, with the score. Children join its buttons. */
export const Overlay = forwardRef<HTMLDivElement, DivProps>(function Overlay(props, ref) {
  const status = useStore(useGameStore('Overlay'), (state) => state.game.status);
  return status === 'playing' ? null : (
    <Panel key={status} {...props} panelRef={ref} status={status} />
  );
});
