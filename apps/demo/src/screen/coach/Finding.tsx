import type { Game } from '@2048/core';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatShare } from './reason-words.js';
import { useReview } from './use-review.js';

/** Reviews a game, and tells what its costliest move cost but not which it was. */
export default function Finding({ game }: { game: Game }): ReactElement | null {
  const { t } = useLingui();
  const [point] = useReview(game).summary?.turningPoints ?? [];
  if (!point) return null;
  const [before, after] = [formatShare(point.bestChance), formatShare(point.chance)];
  return <span>{t`One move cut your chance from ${before} to ${after}. Which?`}</span>;
}
