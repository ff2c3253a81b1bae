import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { nameOf, PRESET_TITLES } from '../../shared/games/modes.js';
import { formatNumber } from '../../shared/language/language.js';
import { useSettings } from '../../shared/settings.js';
import { idOf, type CountedGame } from '../../shared/statistics/statistics.js';

/** One bar a game, oldest first. Scores compare only within one size and rule set, so it shows one. */
export function ScoreBars({ recent }: { recent: readonly CountedGame[] }): ReactElement | null {
  const { t } = useLingui();
  const chosen = nameOf(useSettings());
  const variant = recent.find((game) => nameOf(game) === chosen) ?? recent[0];
  if (!variant) return null;

  const games = recent.filter((game) => nameOf(game) === nameOf(variant)).toReversed();
  const top = Math.max(1, ...games.map(({ score }) => score));
  const scores = games.map(({ score }) => formatNumber(score)).join('; ');

  return (
    <section>
      <h3>
        {t`Recent scores`}{' '}
        <span className="note">
          {variant.rows}×{variant.cols} {t(PRESET_TITLES[variant.preset])}
        </span>
      </h3>
      <div
        className="score-bars"
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the picture is drawn with elements
        role="img"
        aria-label={t`Scores from oldest to newest: ${scores}`}
      >
        <span className="note">{formatNumber(top)}</span>
        {games.map((game) => (
          <div
            key={idOf(game)}
            data-won={game.won}
            title={formatNumber(game.score)}
            style={{ height: `${(100 * game.score) / top}%` }}
          />
        ))}
      </div>
    </section>
  );
}
