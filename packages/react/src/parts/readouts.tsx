'use client';

import { forwardRef } from 'react';
import { useStore } from 'zustand';
import { gameLabels } from '../labels/game.js';
import { float } from '../motion/animator.js';
import { Notice, Stat } from '../view/controls.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import type { DivProps } from '../view/props.js';
import { useGameStore } from './store-context.js';

/** The score. The points that a move gains float up from it. */
export const Score = forwardRef<HTMLDivElement, DivProps>(function Score(
  { children, ...props },
  ref,
) {
  const store = useGameStore('Score');
  const say = useLabels(gameLabels);
  const { locale, animationDuration } = useFrame();
  const score = useStore(store, ({ game }) => game.state.score);
  const points = useStore(
    store,
    ({ game, cause }) => (cause === 'move' && game.state.lastMove?.points) || 0,
  );

  return (
    <Stat
      {...props}
      ref={ref}
      name="score"
      caption={say('score')}
      figure={score.toLocaleString(locale)}
    >
      {points > 0 && animationDuration > 0 && (
        <span
          key={score}
          ref={float}
          className="g2048-gain"
          data-gain={points.toLocaleString(locale)}
          aria-hidden
        />
      )}
      {children}
    </Stat>
  );
});

/** The best score for this size and rule set. */
export const Best = forwardRef<HTMLDivElement, DivProps>(function Best(props, ref) {
  const best = useStore(useGameStore('Best'), (state) => state.best);
  const say = useLabels(gameLabels);
  const figure = best.toLocaleString(useFrame().locale);
  return <Stat {...props} ref={ref} name="best" caption={say('best')} figure={figure} />;
});

/** Tells the player of a deal that is awaited, a game that is not being saved, or one that was played elsewhere too. */
export const StorageNotice = forwardRef<HTMLDivElement, DivProps>(
  function StorageNotice(props, ref) {
    const news = useStore(useGameStore('StorageNotice'), ({ dealing, storageError, conflict }) => {
      if (dealing) return `deal.${dealing}` as const;
      return storageError
        ? (`storage.${storageError.code}` as const)
        : conflict && 'storage.conflict';
    });
    const say = useLabels(gameLabels);
    return (
      <Notice {...props} ref={ref}>
        {news && say(news)}
      </Notice>
    );
  },
);
