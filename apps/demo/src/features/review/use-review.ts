import type { Game } from '@2048/core';
import { reviewGame, type Review } from '@2048/solver';
import { useEffect, useEffectEvent, useState } from 'react';

const NOT_BEGUN: Review = { accuracy: 100, moves: [] };

/** A game's review, as far as it has come. Leaving the screen cancels it. A failure is thrown in render. */
export function useReview(game: Game, onDone: (review: Review) => void): Review {
  const [review, setReview] = useState(NOT_BEGUN);
  const finish = useEffectEvent((whole: Review): void => {
    setReview(whole);
    onDone(whole);
  });

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    reviewGame(game, { signal, onProgress: setReview }).then(
      (whole) => finish(whole),
      (error: unknown) => {
        if (signal.aborted) return;
        setReview(() => {
          throw error;
        });
      },
    );
    return () => controller.abort();
  }, [game]);

  return review;
}
