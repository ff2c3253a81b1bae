'use client';

import { legalMoves, type Direction, type GameState } from '@2048/core';
import { forwardRef, useEffect, useRef, type ReactElement } from 'react';
import { sceneBetween } from '../motion/scene.js';
import { Frame, type ViewProps } from '../view/Frame.js';
import { Highlight } from '../view/Highlight.js';
import { Surface } from '../view/Surface.js';
import { useAnnouncer } from '../view/use-announcer.js';

export interface BoardViewProps extends ViewProps {
  /** The position to show. A change of one move, forward or back, is animated. */
  state: GameState;
  /** Hears every key and swipe, blocked ones too. Without it the board is read-only. */
  onMove?: (direction: Direction) => void;
  /** Cells to ring in the accent colour, each as `row * cols + col`. Name them in your text too. */
  highlight?: readonly number[];
  /** Draws the coach's arrow on the board's rim. Name the move in your text too. */
  hint?: Direction;
}

/** With no store to say what happened, it goes by the two states. */
function Announcer({ state }: { state: GameState }): ReactElement {
  const [region, announce] = useAnnouncer();
  const shown = useRef(state);
  useEffect(() => {
    const before = shown.current;
    if (before === state) return;
    shown.current = state;
    const { change } = sceneBetween(before, state);
    announce(before, change === 'start' ? 'restart' : change === 'jump' ? 'load' : change, state);
  });
  return region;
}

/** A board with no store: the host holds the state. Children go below the board. */
export const BoardView = forwardRef<HTMLDivElement, BoardViewProps>(function BoardView(
  { state, onMove, highlight, hint, children, ...view },
  ref,
) {
  function attempt(direction: Direction): boolean {
    // The host's state may be ahead of ours, so only the host can say that a move does nothing.
    onMove?.(direction);
    return state.over || legalMoves(state).includes(direction);
  }

  return (
    <Frame
      {...view}
      rootRef={ref}
      status={state.over ? 'over' : 'playing'}
      attempt={onMove && attempt}
    >
      <Surface state={state} data-hint={hint}>
        {highlight && <Highlight cells={highlight} rules={state.rules} />}
        {onMove && <Announcer state={state} />}
      </Surface>
      {children}
    </Frame>
  );
});
