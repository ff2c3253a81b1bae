'use client';

import { forwardRef } from 'react';
import { useStore } from 'zustand';
import { moveLabels } from '../labels/parts.js';
import { Stat } from '../view/controls.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import type { DivProps } from '../view/props.js';
import { useGameStore } from './store-context.js';

/** The moves made, or under `maxMoves` the moves left. A power-up counts as one. */
export const Moves = forwardRef<HTMLDivElement, DivProps>(function Moves(props, ref) {
  const { moveCount, rules } = useStore(useGameStore('Moves'), ({ game }) => game.state);
  const say = useLabels(moveLabels);
  const { locale } = useFrame();
  const count = rules.maxMoves === undefined ? moveCount : rules.maxMoves - moveCount;
  return (
    <Stat
      {...props}
      ref={ref}
      name="moves"
      caption={say(rules.maxMoves === undefined ? 'moves' : 'movesLeft')}
      figure={count.toLocaleString(locale)}
    />
  );
});
