import type { ReactElement } from 'react';
import { formatNumber, useWords } from '../language/words.js';
import type { RecentGame } from './statistics.js';
import { words } from './words.js';

/** One bar a game, oldest first. Wins stand out. */
export function ScoreBars({ games }: { games: readonly RecentGame[] }): ReactElement {
  const say = useWords(words);
  const inOrder = games.toReversed();
  const top = Math.max(1, ...games.map(({ score }) => score));
  const scores = inOrder.map(({ score }) => formatNumber(score)).join('; ');

  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the picture is drawn with elements
    <div className="score-bars" role="img" aria-label={say.chart(scores)}>
      <span className="note">{formatNumber(top)}</span>
      {inOrder.map(({ id, score, won }) => (
        <div
          key={id}
          data-won={won}
          title={formatNumber(score)}
          style={{ height: `${(100 * score) / top}%` }}
        />
      ))}
    </div>
  );
}
