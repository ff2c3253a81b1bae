import { largestTile } from '@2048/core';
import { TileFace, type Game, type GameStore } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { goalOf } from '../games/facts.js';
import { categoryName, type Category } from '../games/modes.js';
import { formatGap, formatTime } from '../ui/language/format.js';
import { useSettings } from '../ui/settings.js';
import { useStored } from '../ui/storage/stored.js';
import { firstMilestone, splitsOf, storedSplits } from '../games/statistics/splits.js';
import './tables.css';

const MOST_ROWS = 7;

/** The tile to aim for. A sprint that has ended at its target has none beyond it. */
function lastMilestone({ state, ended }: Game): number {
  return ended && state.won ? goalOf(state) / 2 : goalOf(state);
}

interface SplitsTableProps {
  store: GameStore;
  category: Category;
}

/** A game's time at each milestone tile, against the player's best. Most moves do not redraw it. */
export function SplitsTable({ store, category }: SplitsTableProps): ReactElement {
  const { t } = useLingui();
  const { theme } = useSettings();
  const seed = useStore(store, ({ game }) => `${game.seed}`);
  const largest = useStore(store, ({ game }) => largestTile(game.state));
  const first = useStore(store, ({ game }) => firstMilestone(game.state.rules));
  const last = useStore(store, ({ game }) => lastMilestone(game));
  const { own, best } = splitsOf(useStored(storedSplits), categoryName(category), seed);
  const tiles = [];
  for (let tile = first; tile <= last; tile *= 2) tiles.push(tile);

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
        {tiles.slice(-MOST_ROWS).map((tile) => {
          const [ms, bestMs] = [own[tile], best[tile]];
          return (
            <tr key={tile} data-reached={tile <= largest}>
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
