'use client';

import { forwardRef, useMemo } from 'react';
import { useStore } from 'zustand';
import { useGameStore } from './store-context.js';
import type { DivProps } from '../view/props.js';
import { Surface } from '../view/Surface.js';
import { Overlay } from './Overlay.js';

/** The cells and tiles. Children lie over them, in place of the default `<Overlay />`. */
export const Board = forwardRef<HTMLDivElement, DivProps>(function Board(
  { children = <Overlay />, ...props },
  ref,
) {
  const { game, cause } = useStore(useGameStore('Board'));
  const pending = cause === 'pending';
  const state = useMemo(
    () => (pending ? { ...game.state, cells: game.state.cells.map(() => null) } : game.state),
    [pending, game.state],
  );

  return (
    <Surface
      {...props}
      boardRef={ref}
      state={state}
      cause={cause}
      mode={game.status === 'playing' ? 'playable' : 'paused'}
    >
      {children}
    </Surface>
  );
});
