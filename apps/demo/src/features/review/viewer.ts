// Stepping through a game, whatever its limit on undos, or through a line that is open on it.

import { reduce, type Direction, type Game } from '@2048/core';
import { useEffect, useMemo, useState } from 'react';
import { place, remember } from '../../ui/navigation/place.js';
import { useTimeout } from '../../ui/navigation/waiting.js';
import type { Line } from './line.js';

const FRAME_MS = 16;
/** How long each move is on show at the lowest speed. */
export const MOVE_MS = 250;
/** Browsers limit how often the history may be written, so a position is kept once it has settled. */
const SETTLE_MS = 150;

interface View {
  /** At the position on show. */
  readonly game: Game;
  readonly line?: Line;
  /** A line that has just been opened makes its first move by itself. */
  readonly motion: 'paused' | 'one-move' | 'playing';
  /** While the position is being tried again, the moves that the player has chosen, the latest first. */
  readonly answers?: readonly Direction[];
}

export interface Viewer extends View {
  readonly speed: number;
  /** Whether the player has done anything yet. */
  readonly touched: boolean;
  readonly setSpeed: (speed: number) => void;
  /** Goes to the nearest position that there is. */
  readonly goTo: (position: number) => void;
  readonly stepBy: (moves: number) => void;
  readonly toggle: () => void;
  /** Stays at the position. What `next` leaves out is put away. */
  readonly show: (next: Partial<View>) => void;
}

/** What is being stepped through. */
export function rangeOf({ game, line }: View): Pick<Line, 'game' | 'first' | 'last'> {
  return line ?? { game, first: 0, last: game.length };
}

function shifted(view: View, moves: number, motion: View['motion']): View {
  const { game: from, first, last } = rangeOf(view);
  const to = Math.max(first, Math.min(from.position + moves, last));
  const game = reduce(from, { type: 'seek', to });
  const moved = view.line ? { ...view, line: { ...view.line, game } } : { game };
  return { ...moved, motion: to === last ? 'paused' : motion };
}

function viewAt(game: Game, position: number): View {
  return shifted({ game, motion: 'paused' }, position - game.position, 'paused');
}

/** Play starts again from the first position once it has come to the last. */
function toggled(view: View): View {
  const { game, last } = rangeOf(view);
  const motion = view.motion === 'playing' ? 'paused' : 'playing';
  return shifted(view, game.position === last ? -Infinity : 0, motion);
}

/** Starts where the player left the game, or else at `opening`, once that is known. */
export function useViewer(whole: Game, opening: number | undefined): Viewer {
  const [start] = useState(place.getState().position);
  const first = useMemo(() => viewAt(whole, start ?? opening ?? Infinity), [whole, start, opening]);
  const [chosen, setChosen] = useState<View>();
  const [speed, setSpeed] = useState(1);
  const view = chosen ?? first;
  const { game, motion } = view;
  const change = (next: (now: View) => View): void => setChosen((now) => next(now ?? first));

  useEffect(() => {
    if (motion === 'paused') return undefined;
    const moveMs = MOVE_MS / (motion === 'playing' ? speed : 2);
    // Faster than the screen can show, each tick skips ahead.
    const stride = Math.max(1, Math.round(FRAME_MS / moveMs));
    const advance = (now?: View): View | undefined =>
      now?.motion === motion ? shifted(now, stride, motion === 'playing' ? motion : 'paused') : now;
    const timer = setInterval(() => setChosen(advance), moveMs * stride);
    return () => clearInterval(timer);
  }, [motion, speed]);

  const isAtRest = motion !== 'playing' && (chosen ?? opening) !== undefined;
  useTimeout(isAtRest && game.position, SETTLE_MS, () => remember({ position: game.position }));

  return {
    ...view,
    speed,
    touched: chosen !== undefined,
    setSpeed,
    goTo: (position) => change((now) => viewAt(now.game, position)),
    stepBy: (moves) => change((now) => shifted(now, moves, 'paused')),
    toggle: () => change(toggled),
    show: (next) => change((now) => ({ game: now.game, motion: 'paused', ...next })),
  };
}
