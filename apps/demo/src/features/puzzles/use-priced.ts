import { createCoach } from '@2048/solver';
import { useEffect, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';
import type { Puzzle } from './puzzle.js';

/** Play-outs for each move, times the board's cells: 1,000 on 4×4, and fewer where each takes longer. */
const EFFORT = 16_000;

const coach = createCoach();

/** The puzzle, and soon with a chance for each move that its review did not price. */
export function usePriced(puzzle: Puzzle): Puzzle {
  const [priced, setPriced] = useState<{ from: Puzzle; puzzle: Puzzle }>();
  const { showBoundary } = useErrorBoundary();

  useEffect(() => {
    const { board, review, chances } = puzzle;
    if (!review) return undefined;
    const controller = new AbortController();
    const { signal } = controller;
    const playOuts = Math.round(EFFORT / board.flat().length);
    coach.priceMoves(board, { ...review, playOuts, signal }).then(
      (moves) => {
        const fresh = Object.fromEntries(moves.map(({ direction, chance }) => [direction, chance]));
        setPriced({ from: puzzle, puzzle: { ...puzzle, chances: { ...fresh, ...chances } } });
      },
      (error: unknown) => signal.aborted || showBoundary(error),
    );
    return () => controller.abort();
  }, [puzzle, showBoundary]);

  return priced?.from === puzzle ? priced.puzzle : puzzle;
}
