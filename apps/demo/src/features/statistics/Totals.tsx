import { TileFace } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Figure } from '../../ui/controls/Figure.js';
import { formatNumber } from '../../ui/language/format.js';
import { useSettings } from '../../ui/settings.js';
import { meanScore, reachRates } from '../../games/statistics/figures.js';
import type { Result, Totals } from '../../games/statistics/statistics.js';

export function Headline({
  totals,
  games,
}: {
  totals: Totals;
  games: readonly Result[];
}): ReactElement {
  const { t } = useLingui();
  return (
    <section>
      <div className="row headline">
        <Figure caption={t`Games`} value={totals.games} />
        <Figure caption={t`Wins`} value={totals.wins} />
        <Figure caption={t`Mean score`} value={meanScore(games) ?? '–'} />
      </div>
      {games.length < totals.games && (
        <p className="note">{t`Games in the mean and the tiles: ${{ games: formatNumber(games.length) }}. Older ones left no details.`}</p>
      )}
    </section>
  );
}

/** How often each tile is reached. */
export function TileRates({ games }: { games: readonly Result[] }): ReactElement | null {
  const { t, i18n } = useLingui();
  const { theme } = useSettings();
  const rates = reachRates(games);
  if (rates.length === 0) return null;

  return (
    <section>
      <h3>{t`Tiles reached`}</h3>
      <ol className="tile-rates">
        {rates.map(({ tile, share }) => (
          <li key={tile}>
            <TileFace value={tile} theme={theme} />
            <div>
              <div style={{ width: `${100 * share}%` }} />
            </div>
            {i18n.number(share, {
              style: 'percent',
              maximumFractionDigits: share < 0.01 || share > 0.99 ? 1 : 0,
            })}
          </li>
        ))}
      </ol>
    </section>
  );
}
