import { TileFace } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Figure } from '../../ui/controls/Figure.js';
import { formatNumber } from '../../ui/language/format.js';
import { useSettings } from '../../ui/settings.js';
import type { Totals } from '../../games/archive/totals.js';
import { reachRates } from './figures.js';

export function Headline({ totals }: { totals: Totals }): ReactElement {
  const { t } = useLingui();
  const { scored, scoreSum } = totals;
  return (
    <section>
      <div className="row headline">
        <Figure caption={t`Games`} value={totals.games} />
        <Figure caption={t`Wins`} value={totals.wins} />
        <Figure caption={t`Mean score`} value={scored > 0 ? Math.round(scoreSum / scored) : '–'} />
      </div>
      {scored < totals.games && (
        <p className="note">{t`Games in the mean and the tiles: ${{ games: formatNumber(scored) }}. Older ones left no details.`}</p>
      )}
    </section>
  );
}

/** How often each tile is reached. */
export function TileRates({ totals }: { totals: Totals }): ReactElement | null {
  const { t, i18n } = useLingui();
  const { theme } = useSettings();
  const rates = reachRates(totals);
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
            <span>
              {i18n.number(share, {
                style: 'percent',
                maximumFractionDigits: share < 0.01 || share > 0.99 ? 1 : 0,
              })}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
