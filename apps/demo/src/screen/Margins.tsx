import type { GameStore } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { Category } from '../games/modes.js';
import { formatNumber } from '../ui/language/format.js';
import { useSettings } from '../ui/settings.js';
import { useTotals } from '../games/statistics/counting.js';
import { RecordsTable } from './RecordsTable.js';
import { SplitsTable } from './SplitsTable.js';
import './margins.css';

/** What a wide screen has on either side of the board: the splits, and the records. */
export function Margins({
  store,
  category,
}: {
  store: GameStore;
  category: Category;
}): ReactElement {
  const { t } = useLingui();
  const { clock } = useSettings();
  const totals = useTotals(category);

  return (
    <>
      {clock && (
        <div className="margin margin-start">
          <SplitsTable store={store} category={category} />
        </div>
      )}
      <div className="margin margin-end">
        <RecordsTable mode={category.mode} totals={totals} />
        <p className="note">
          {totals
            ? t`Games ${{ games: formatNumber(totals.games) }} · Wins ${{ wins: formatNumber(totals.wins) }}`
            : t`Finish a game to set the first.`}
        </p>
      </div>
    </>
  );
}
