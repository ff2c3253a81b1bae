import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../shared/controls/Button.js';
import { PRESET_TITLES } from '../../shared/games/modes.js';
import { formatDay, formatNumber } from '../../shared/language/language.js';
import { visit } from '../../shared/navigation/place.js';
import type { RecentGame } from '../../shared/statistics/statistics.js';

export function RecentGames({ games }: { games: readonly RecentGame[] }): ReactElement {
  const { t } = useLingui();

  return (
    <ol className="recent-games">
      {games.map(({ id, rows, cols, preset, time, score, tile, won, save }) => (
        <li key={id}>
          <span className="chip" data-won={won}>
            {tile}
          </span>
          <div>
            <strong>{formatNumber(score)}</strong>
            <p className="note">
              {rows}×{cols} {t(PRESET_TITLES[preset])} · {formatDay(time)}
              {won && ` · ${t`Won`}`}
            </p>
          </div>
          {save && (
            <Button
              look="quiet"
              icon="play"
              label={t`Watch the game that scored ${{ score: formatNumber(score) }}`}
              onClick={() => visit('replay', save)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
