import type { Game } from '@2048/core';
import { useEffect, useState } from 'react';
import { watchReview, type Reviewing } from '../../games/review/reviewing.js';

/** A game's review, as far as it has come. With no game there is none. A failure is thrown in render. */
export function useReview(game: Game | undefined): Reviewing {
  const [reviewing, setReviewing] = useState<Reviewing>({ progress: 0 });
  useEffect(() => game && watchReview(game, setReviewing), [game]);
  if (reviewing.failure) throw reviewing.failure.error;
  return reviewing;
}
