import type { Game } from '@2048/core';
import { reviewGame, type Review } from '@2048/solver';
import { useEffect, useEffectEvent, useState } from 'react';
import { useErrorBoundary } from 'react-error-boundary';

const NOT_BEGUN: Review = { accuracy: 100, moves: [] };

/** A game's review, as far as it has come. Leaving the screen cancels it. A failure goes to the error boundary. */
export function useReview(game: Game, onDone: (review: Review) => void): Review {
  const [review, setReview] = useState(NOT_BEGUN);
  const { showBoundary } = useErrorBoundary();
  const finish = useEffectEvent((whole: Review): void => {
    setReview(whole);
    onDone(whole);
  });

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    reviewGame(game, { signal, onProgress: setReview }).then(
      (whole) => finish(whole),
      (error: unknown) => signal.aborted || showBoundary(error),
    );
    return () => controller.abort();
  }, [game, showBoundary]);

  return review;
}
