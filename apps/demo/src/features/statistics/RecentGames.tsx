import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { isSeedSealed } from '../../games/contest.js';
import { formatCategory, formatDay, formatNumber, formatTime } from '../../ui/language/format.js';
import { visit } from '../../ui/navigation/place.js';
import { idOf, type CountedGame } from '../../games/statistics/statistics.js';

function RecentGame({ game }: { game: CountedGame }): ReactElement {
  const { t } = useLingui();
  const { slot, seed, time, tile, won, ms, save } = game;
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
          {formatCategory(game)} · {formatDay(time)}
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
