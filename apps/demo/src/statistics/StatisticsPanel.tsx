import type { ReactElement } from 'react';
import { useWords } from '../language/words.js';
import { Panel } from '../navigation/Panel.js';
import { LedgerNotice } from '../storage/LedgerNotice.js';
import { useLedger } from '../storage/use-ledger.js';
import { RecentGames } from './RecentGames.js';
import { ScoreBars } from './ScoreBars.js';
import './statistics.css';
import { statisticsLedger } from './store.js';
import { TotalsTable } from './TotalsTable.js';
import { words } from './words.js';

export default function StatisticsPanel(): ReactElement {
  const say = useWords(words);
  const { totals, recent } = useLedger(statisticsLedger);

  return (
    <Panel title={say.title}>
      <LedgerNotice ledger={statisticsLedger} subject="statistics" />
      {totals.length === 0 ? (
        <p className="no-games">{say.empty}</p>
      ) : (
        <>
          <TotalsTable totals={totals} />
          <ScoreBars recent={recent} />
          <section>
            <h3>{say.recent}</h3>
            <RecentGames games={recent} />
          </section>
        </>
      )}
      <p className="note">{say.counted}</p>
    </Panel>
  );
}
