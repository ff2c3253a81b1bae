import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Panel } from '../../shared/navigation/Panel.js';
import { storedStatistics } from '../../shared/statistics/counting.js';
import { recentOf, totalsOf } from '../../shared/statistics/statistics.js';
import { useStored } from '../../shared/storage/stored.js';
import { StoredNotice } from '../../shared/storage/StoredNotice.js';
import { RecentGames } from './RecentGames.js';
import { ScoreBars } from './ScoreBars.js';
import './statistics.css';
import { TotalsTable } from './TotalsTable.js';

export default function StatisticsPanel(): ReactElement {
  const { t } = useLingui();
  const statistics = useStored(storedStatistics);
  const totals = totalsOf(statistics);
  const recent = recentOf(statistics);

  return (
    <Panel title={t`Statistics`}>
      <StoredNotice stored={storedStatistics} subject="statistics" />
      {totals.length === 0 ? (
        <p className="no-games">{t`Finish a game and it will be here, ready to watch again.`}</p>
      ) : (
        <>
          <TotalsTable totals={totals} />
          <ScoreBars recent={recent} />
          <section>
            <h3>{t`Recent games`}</h3>
            <RecentGames games={recent} />
          </section>
        </>
      )}
      <p className="note">{t`A game counts once it is won, ends, or is left after ten moves. Autoplayed and loaded games do not count.`}</p>
    </Panel>
  );
}
