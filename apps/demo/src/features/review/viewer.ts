import { reduce, type Direction, type Game } from '@2048/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Line } from './line.js';

export const SPEEDS = [1, 2, 4, 16, 64, 256];

/** Steps through a game, whatever its limit on undos. With a line open, it steps through that. */
export interface Viewer {
  /** At the position on show. */
  readonly game: Game;
  readonly line?: Line;
  /** A line that has just been opened makes its first move by itself. */
  readonly motion: 'paused' | 'one-move' | 'playing';
  readonly speed: number;
  /** While the position is being tried again, the moves that the player has chosen, the latest first. */
  readonly answers?: readonly Direction[];
  /** Whether the player has done anything yet. */
  readonly touched: boolean;
  /** Goes to the nearest position that there is. */
  readonly goTo: (position: number) => void;
  readonly stepBy: (moves: number) => void;
  /** Moves on, as the clock does. Unlike `stepBy`, it does not pause. */
  readonly advance: (moves: number) => void;
  readonly toggle: () => void;
  readonly setSpeed: (speed: number) => void;
  readonly open: (line: Line | undefined, motion?: Viewer['motion']) => void;
  /** Opens a line as the player's answer. */
  readonly answer: (line: Line) => void;
  readonly setTrying: (trying: boolean) => void;
}

/** What is being stepped through. */
export function rangeOf({ game, line }: Viewer): Pick<Line, 'game' | 'first' | 'last'> {
  return line ?? { game, first: 0, last: game.length };
}

function seek(game: Game, position: number, first: number, last: number): Game {
  return reduce(game, { type: 'seek', to: Math.max(first, Math.min(position, last)) });
}

export function createViewer(whole: Game, start: number | undefined): StoreApi<Viewer> {
  return createStore<Viewer>((set, get) => {
    function shift(moves: number, motion: Viewer['motion']): void {
      const { line } = get();
      const { game: from, first, last } = rangeOf(get());
      const game = seek(from, from.position + moves, first, last);
      set({
        ...(line ? { line: { ...line, game } } : { game, answers: undefined }),
        motion: game.position === last ? 'paused' : motion,
        touched: true,
      });
    }

    return {
      game: seek(whole, start ?? whole.length, 0, whole.length),
      motion: 'paused',
      speed: 1,
      touched: false,
      goTo(position) {
        const game = seek(get().game, position, 0, whole.length);
        set({ game, line: undefined, motion: 'paused', answers: undefined, touched: true });
      },
      stepBy: (moves) => shift(moves, 'paused'),
      advance: (moves) => shift(moves, get().motion === 'playing' ? 'playing' : 'paused'),
      toggle() {
        const { game, last } = rangeOf(get());
        const motion = get().motion === 'playing' ? 'paused' : 'playing';
        shift(game.position === last ? -Infinity : 0, motion);
      },
      setSpeed: (speed) => set({ speed }),
      open: (line, motion = 'one-move') =>
        set({ line, motion: line ? motion : 'paused', touched: true }),
      answer: (line) =>
        set({ line, motion: 'one-move', answers: [line.direction, ...(get().answers ?? [])] }),
      setTrying: (trying) =>
        set({ answers: trying ? [] : undefined, line: undefined, motion: 'paused', touched: true }),
    };
  });
}
