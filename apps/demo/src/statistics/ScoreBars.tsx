import type { ReactElement } from 'react';
import { formatNumber, useWords } from '../language/words.js';
import { words as playWords } from '../play/words.js';
import { nameOf } from '../settings/settings.js';
import { useSettings } from '../settings/store.js';
import type { RecentGame } from './statistics.js';
import { words } from './words.js';

/** One bar a game, oldest first. Scores compare only within one size and rule set, so it shows one. */
export function ScoreBars({ recent }: { recent: readonly RecentGame[] }): ReactElement | null {
  const say = { ...useWords(playWords), ...useWords(words) };
  const chosen = nameOf(useSettings());
  const variant = recent.find((game) => nameOf(game) === chosen) ?? recent[0];
  if (!variant) return null;

  const games = recent.filter((game) => nameOf(game) === nameOf(variant)).toReversed();
  const top = Math.max(1, ...games.map(({ score }) => score));
  const scores = games.map(({ score }) => formatNumber(score)).join('; ');

  return (
    <section>
      <h3>
        {say.scores}{' '}
        <span className="note">
          {variant.rows}×{variant.cols} {say.presets[variant.preset]}
        </span>
      </h3>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the picture is drawn with elements */}
      <div className="score-bars" role="img" aria-label={say.chart(scores)}>
        <span className="note">{formatNumber(top)}</span>
        {games.map(({ id, score, won }) => (
          <div
            key={id}
            data-won={won}
            title={formatNumber(score)}
            style={{ height: `${(100 * score) / top}%` }}
          />
        ))}
      </div>
    </section>
  );
}
