import { largestTile } from '@2048/core';
import { TileFace, type Game, type GameStore } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { splitsOf } from '../games/archive/queries.js';
import { firstMilestone, goalOf } from '../games/facts.js';
import type { Category } from '../games/modes.js';
import { formatGap, formatTime } from '../ui/language/format.js';
import { useSettings } from '../ui/settings.js';
import { useArchive } from '../ui/use-archive.js';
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
export function SplitsTable({ store, category }: SplitsTableProps): ReactElement | null {
  const { t } = useLingui();
  const { theme } = useSettings();
  const id = useStore(store, ({ record }) => record.id);
  const largest = useStore(store, ({ game }) => largestTile(game.state));
  const first = useStore(store, ({ game }) => firstMilestone(game.state.rules));
  const last = useStore(store, ({ game }) => lastMilestone(game));
  const tiles = [];
  for (let tile = first; tile <= last; tile *= 2) tiles.push(tile);
  const splits = useArchive(splitsOf, { id, category, tiles });
  const shown = tiles.slice(-MOST_ROWS);
  if (!splits || !shown.some((tile) => tile in splits.own || tile in splits.best)) return null;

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
        {shown.map((tile) => {
          const [ms, bestMs] = [splits.own[tile], splits.best[tile]];
          return (
            <tr key={tile} data-reached={tile <= largest}>
              <th scope="row">
                <TileFace value={tile} theme={theme} />
              </th>
              <td>
                <span>{ms === undefined ? '–' : formatTime(ms)}</span>
                {ms !== undefined && bestMs !== undefined && (
                  <small
                    data-tone={ms < bestMs ? 'right' : undefined}
                  >{` ${formatGap(ms - bestMs)}`}</small>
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
