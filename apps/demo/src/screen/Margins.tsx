import type { GameStore } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { totalsByCategory } from '../games/archive/queries.js';
import { categoryName, MODES, type Category } from '../games/modes.js';
import { formatNumber } from '../ui/language/format.js';
import { useArchive } from '../ui/use-archive.js';
import { RecordsTable } from './RecordsTable.js';
import { SplitsTable } from './SplitsTable.js';
import { useRecords } from './use-records.js';

interface MarginsProps {
  store: GameStore;
  category: Category;
  /** Whether the game on the board can set a record. */
  isOwn: boolean;
}

function RecordsMargin({ store, category, isOwn }: MarginsProps): ReactElement | null {
  const { t } = useLingui();
  const { records, score } = useRecords(category, store);
  const all = useArchive(totalsByCategory, null);
  const { games = 0, wins = 0 } =
    all?.find((each) => categoryName(each) === categoryName(category)) ?? {};
  if (!records?.result.tile && games === 0) return null;

  return (
    <div className="margin margin-end">
      <RecordsTable mode={category.mode} records={records} score={isOwn ? score : undefined} />
      <p className="note">
        {t`Games ${{ games: formatNumber(games) }} · Wins ${{ wins: formatNumber(wins) }}`}
      </p>
    </div>
  );
}

/** What a wide screen has on either side of the board: a timed game's splits, and the records. */
export default function Margins(props: MarginsProps): ReactElement {
  const { store, category } = props;
  return (
    <>
      {MODES[category.mode].timed && (
        <div className="margin margin-start">
          <SplitsTable store={store} category={category} />
        </div>
      )}
      <RecordsMargin key={categoryName(category)} {...props} />
    </>
  );
}
