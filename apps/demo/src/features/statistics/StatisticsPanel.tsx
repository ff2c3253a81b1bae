import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Icon } from '../../ui/controls/Icon.js';
import { categoryName, categoryOf } from '../../games/modes.js';
import { formatCategory } from '../../ui/language/format.js';
import { Panel } from '../../ui/navigation/Panel.js';
import type { ShownGame } from '../../screen/shown-game.js';
import { storedStatistics } from '../../games/statistics/counting.js';
import { detailedGames } from '../../games/statistics/figures.js';
import { RecordsTable } from '../../screen/RecordsTable.js';
import { SplitsTable } from '../../screen/SplitsTable.js';
import { recentOf, totalsOf } from '../../games/statistics/statistics.js';
import { useStored } from '../../ui/storage/stored.js';
import { StoredNotice } from '../../ui/storage/StoredNotice.js';
import { RecentGames } from './RecentGames.js';
import { Headline, TileRates } from './Totals.js';
import { Trend } from './Trend.js';
import './statistics.css';

export default function StatisticsPanel({ kind, store, mode }: ShownGame): ReactElement {
  const { t } = useLingui();
  const statistics = useStored(storedStatistics);
  const [totals, recent] = [totalsOf(statistics), recentOf(statistics)];
  const { game } = store.getState();
  const countedAs = kind === 'daily' ? kind : mode;
  const inPlay = countedAs && categoryOf(game.state.rules, countedAs);
  const [chosen, setChosen] = useState(inPlay && categoryName(inPlay));
  const shown = totals.find((each) => categoryName(each) === chosen) ?? totals[0];
  const games = shown ? detailedGames(statistics, shown) : [];
  const hasSplits = inPlay && (!shown || categoryName(shown) === categoryName(inPlay));

  return (
    <Panel title={t`Statistics`}>
      <StoredNotice stored={storedStatistics} subject="statistics" />
      {shown ? (
        <>
          <div className="category">
            <select
              aria-label={t`Mode and board`}
              value={categoryName(shown)}
              onChange={({ target }) => setChosen(target.value)}
            >
              {totals.map((each) => (
                <option key={categoryName(each)} value={categoryName(each)}>
                  {formatCategory(each)}
                </option>
              ))}
            </select>
            <Icon name="down" />
          </div>
          <Headline totals={shown} games={games} />
          <RecordsTable mode={shown.mode} totals={shown} />
          <Trend mode={shown.mode} games={games} />
          <TileRates games={games} />
        </>
      ) : (
        <p className="empty">{t`Finish a game and it will be here, ready to watch again.`}</p>
      )}
      {hasSplits && game.length > 0 && <SplitsTable store={store} category={inPlay} />}
      {recent.length > 0 && (
        <section>
          <h3>{t`Recent games`}</h3>
          <RecentGames games={recent} />
        </section>
      )}
      <p className="note">{t`A game counts once it is won, ends, or is left after ten moves. Autoplayed and loaded games do not count.`}</p>
    </Panel>
  );
}
