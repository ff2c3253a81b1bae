'use client';

import { forwardRef } from 'react';
import { useStore } from 'zustand';
import { gameLabels } from '../labels/game.js';
import { useLabels } from '../labels/use-labels.js';
import { useGameStore } from './store-context.js';
import { useFrame } from '../view/frame-context.js';
import { classNames, type DivProps } from '../view/props.js';

interface StatProps extends DivProps {
  part: 'score' | 'best';
  value: number;
}

const Stat = forwardRef<HTMLDivElement, StatProps>(function Stat(
  { part, value, children, ...props },
  ref,
) {
  const say = useLabels(gameLabels);
  const figure = value.toLocaleString(useFrame().locale);
  return (
    <div
      {...props}
      ref={ref}
      className={classNames('g2048-stat', props.className)}
      data-part={part}
    >
      <span className="g2048-caption">{say(part)}</span>{' '}
      {/* A new element for each width, since centred figures that grow would count as a layout shift. */}
      <span key={figure.length}>{figure}</span>
      {children}
    </div>
  );
});

/** The score. The points that a move gains float up from it. */
export const Score = forwardRef<HTMLDivElement, DivProps>(function Score(
  { children, ...props },
  ref,
) {
  const store = useGameStore('Score');
  const { locale, animationDuration } = useFrame();
  const score = useStore(store, ({ game }) => game.state.score);
  const points = useStore(
    store,
    ({ game, cause }) => (cause === 'move' && game.state.lastMove?.points) || 0,
  );

  return (
    <Stat {...props} ref={ref} part="score" value={score}>
      {points > 0 && animationDuration > 0 && (
        <span
          key={score}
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
  return <Stat {...props} ref={ref} part="best" value={best} />;
});
