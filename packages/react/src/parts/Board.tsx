'use client';

import { forwardRef, useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { useLatest } from '../view/hooks.js';
import type { DivProps } from '../view/props.js';
import { Surface } from '../view/Surface.js';
import { useAnnouncer } from '../view/use-announcer.js';
import { useCommand } from '../view/use-input.js';
import { Overlay } from './Overlay.js';
import { useGameStore } from './store-context.js';

/** The cells and tiles. Children lie over them, in place of the default `<Overlay />`. */
export const Board = forwardRef<HTMLDivElement, DivProps>(function Board(
  { children = <Overlay />, ...props },
  ref,
) {
  const store = useGameStore('Board');
  const { undo, redo, restart, listen } = store.getState();
  const game = useStore(store, (state) => state.game);
  const cause = useStore(store, (state) => state.cause);
  const pending = cause === 'pending';
  const state = useMemo(
    () => (pending ? { ...game.state, cells: game.state.cells.map(() => null) } : game.state),
    [pending, game.state],
  );

  useCommand('undo', undo);
  useCommand('redo', redo);
  useCommand('newGame', restart);

  const [region, announce] = useAnnouncer();
  const latest = useLatest(announce);
  useEffect(
    () => listen((change) => latest.current(change.before.state, change.cause, change.after.state)),
    [listen, latest],
  );

  return (
    <Surface {...props} boardRef={ref} state={state} cause={cause}>
      {region}
      {children}
    </Surface>
  );
});
