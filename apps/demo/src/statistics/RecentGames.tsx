import type { ReactElement } from 'react';
import { Button } from '../controls/Button.js';
import { formatNumber, useLocale, useWords } from '../language/words.js';
import { visit } from '../navigation/place.js';
import { words as playWords } from '../play/words.js';
import type { RecentGame } from './statistics.js';
import { words } from './words.js';

export function RecentGames({ games }: { games: readonly RecentGame[] }): ReactElement {
  const say = { ...useWords(playWords), ...useWords(words) };
  const dates = new Intl.DateTimeFormat(useLocale(), { month: 'short', day: 'numeric' });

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
              {rows}×{cols} {say.presets[preset]} · {dates.format(time)}
              {won && ` · ${say.won}`}
            </p>
          </div>
          {save && (
            <Button
              look="quiet"
              icon="play"
              label={say.watch(formatNumber(score))}
              onClick={() => visit('replay', save)}
            />
          )}
        </li>
      ))}
    </ol>
  );
}
