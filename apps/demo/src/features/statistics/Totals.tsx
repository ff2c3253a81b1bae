import { TileFace } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ArchivedGame } from '../../games/archive/archived-game.js';
import type { Totals } from '../../games/archive/totals.js';
import { MODES, type Mode } from '../../games/modes.js';
import { Figure } from '../../ui/controls/Figure.js';
import { formatNumber, formatTime } from '../../ui/language/format.js';
import { useSettings } from '../../ui/settings.js';
import { Chart } from './Chart.js';
import { changeIn, reachRates } from './figures.js';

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

const TREND_GAMES = 40;

/** The latest games' scores, or in a sprint their times. */
export function Trend({
  mode,
  games,
}: {
  mode: Mode;
  games: readonly ArchivedGame[];
}): ReactElement | null {
  const { t, i18n } = useLingui();
  const { sprint } = MODES[mode];
  const latest = games.slice(0, TREND_GAMES).flatMap(({ playedAt, result }) => {
    const value = sprint ? result?.ms : result?.score;
    return value === undefined ? [] : { playedAt, value };
  });
  if (latest.length < 2) return null;
  const { games: count, change = 0 } = changeIn(latest.map(({ value }) => value)) ?? {};
  const percent = i18n.number(change, { style: 'percent', signDisplay: 'exceptZero' });

  return (
    <section>
      <h3>{t`Trend`}</h3>
      <Chart
        games={latest}
        format={(value) => (sprint ? formatTime(value) : formatNumber(value))}
        label={(list) =>
          sprint
            ? t`Times from oldest to newest: ${{ times: list }}`
            : t`Scores from oldest to newest: ${{ scores: list }}`
        }
      />
      {count && (
        <p className="note">
          {sprint
            ? t`Mean time of the last ${count} games: ${percent} on the ${count} before.`
            : t`Mean score of the last ${count} games: ${percent} on the ${count} before.`}
        </p>
      )}
    </section>
  );
}
