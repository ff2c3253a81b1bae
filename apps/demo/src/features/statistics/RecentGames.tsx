import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../shared/controls/Button.js';
import { isSeedSealed } from '../../shared/games/seal.js';
import { formatDay, formatNumber } from '../../shared/language/language.js';
import { formatTime } from '../../shared/language/time.js';
import { visit } from '../../shared/navigation/place.js';
import { idOf, type CountedGame } from '../../shared/statistics/statistics.js';
import { useCategoryTitle } from './use-category-title.js';

function RecentGame({ game }: { game: CountedGame }): ReactElement {
  const { t } = useLingui();
  const { slot, seed, time, tile, won, ms, save } = game;
  const titleOf = useCategoryTitle();
  const score = formatNumber(game.score);
  const sealed = slot === 'daily' && isSeedSealed(seed);

  return (
    <li>
      <span className="chip" data-won={won}>
        {tile}
      </span>
      <div>
        <strong>{ms ? formatTime(ms, { tenths: true }) : score}</strong>
        <p className="note">
          {titleOf(game)} · {formatDay(time)}
          {won && ` · ${t`Won`}`}
        </p>
      </div>
      {save && !sealed && (
        <Button
          look="quiet"
          icon="play"
          label={t`Watch the game that scored ${score}`}
          onClick={() => visit('replay', save)}
        />
      )}
    </li>
  );
}

export function RecentGames({ games }: { games: readonly CountedGame[] }): ReactElement {
  return (
    <ol className="recent-games">
      {games.map((game) => (
        <RecentGame key={idOf(game)} game={game} />
      ))}
    </ol>
  );
}
