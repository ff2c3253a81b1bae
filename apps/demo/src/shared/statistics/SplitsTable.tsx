import { TileFace, type Game } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { goalOf, largestTile } from '../games/facts.js';
import { categoryName, type Category } from '../games/modes.js';
import { formatGap, formatTime } from '../language/format.js';
import { useSettings } from '../settings.js';
import { useStored } from '../storage/stored.js';
import { firstMilestone, splitsOf, storedSplits } from './splits.js';
import './tables.css';

const MOST_ROWS = 7;

function milestonesOf({ state, ended }: Game): number[] {
  const last = ended && state.won ? goalOf(state) / 2 : goalOf(state);
  const tiles = [];
  for (let tile = firstMilestone(state.rules); tile <= last; tile *= 2) tiles.push(tile);
  return tiles.slice(-MOST_ROWS);
}

/** A game's time at each milestone tile, against the player's best. */
export function SplitsTable({ game, category }: { game: Game; category: Category }): ReactElement {
  const { t } = useLingui();
  const { theme } = useSettings();
  const { own, best } = splitsOf(useStored(storedSplits), categoryName(category), `${game.seed}`);

  return (
    <table className="figures splits">
      <thead>
        <tr>
          <th scope="col">{t`Splits`}</th>
          <th scope="col">{t`Time`}</th>
          <th scope="col">{t({ message: 'Best', context: 'time' })}</th>
        </tr>
      </thead>
      <tbody>
        {milestonesOf(game).map((tile) => {
          const [ms, bestMs] = [own[tile], best[tile]];
          return (
            <tr key={tile} data-reached={tile <= largestTile(game.state)}>
              <th scope="row">
                <TileFace value={tile} theme={theme} />
              </th>
              <td>
                {ms === undefined ? '–' : formatTime(ms)}
                {ms !== undefined && bestMs !== undefined && (
                  <small data-ahead={ms < bestMs}> {formatGap(ms - bestMs)}</small>
                )}
              </td>
              <td className="note">{bestMs === undefined ? '–' : formatTime(bestMs)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
