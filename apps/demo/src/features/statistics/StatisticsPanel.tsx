import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import type { ArchivedGame } from '../../games/archive/archived-game.js';
import { saveNow } from '../../games/archive/keeper.js';
import { LISTS } from '../../games/archive/lists.js';
import { gamesIn, recordsIn, totalsByCategory, type Records } from '../../games/archive/queries.js';
import type { Totals } from '../../games/archive/totals.js';
import { isLocked, LOCKED } from '../../games/contest.js';
import { categoryName, categoryOf, MODES, type Category } from '../../games/modes.js';
import { RecordsTable } from '../../screen/RecordsTable.js';
import { modeShown, type ShownGame } from '../../screen/shown-game.js';
import { SplitsTable } from '../../screen/SplitsTable.js';
import { Button } from '../../ui/controls/Button.js';
import { Select } from '../../ui/controls/Select.js';
import { formatCategory, formatNumber } from '../../ui/language/format.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { visit } from '../../ui/navigation/place.js';
import { ArchiveNotice, OldStatisticsNotice } from '../../ui/notices.js';
import { useArchive } from '../../ui/use-archive.js';
import { NoProgress, Progress } from './Progress.js';
import { Headline, TileRates, Trend } from './Totals.js';
import './statistics.css';

/** A record that leads to its game, unless an old release kept only the figure. */
function RecordLink({ text, holder }: { text: string; holder: ArchivedGame }): ReactElement {
  const { t } = useLingui();
  if (!holder.save) return <span>{text}</span>;
  const locked = isLocked(holder);
  const score = formatNumber(holder.score);
  return (
    <Button
      look="quiet"
      title={locked ? t(LOCKED) : t`Review the game that scored ${score}`}
      inactive={locked}
      onClick={() => visit('review', holder.save)}
    >
      {text}
    </Button>
  );
}

/** Progress is drawn from so many games, and so takes no longer as the archive grows. */
const LATEST_GAMES = 100;

function figuresOf(category: Category): Promise<[ArchivedGame[], Records]> {
  return Promise.all([gamesIn(LISTS.counted(category), LATEST_GAMES), recordsIn(category)]);
}

function Figures({ totals }: { totals: Totals }): ReactElement | null {
  const { rows, cols, preset, mode } = totals;
  const figures = useArchive(figuresOf, { rows, cols, preset, mode });
  if (!figures) return null;
  const [games, records] = figures;
  return (
    <>
      <Progress mode={mode} games={games} />
      <Headline totals={totals} />
      <RecordsTable
        mode={mode}
        records={records}
        link={(text, holder) => <RecordLink text={text} holder={holder} />}
      />
      <Trend mode={mode} games={games} />
      <TileRates totals={totals} />
    </>
  );
}

export default function StatisticsPanel({ kind, store, mode }: ShownGame): ReactElement {
  const { t } = useLingui();
  useEffect(() => void saveNow(), []);
  const all = useArchive(totalsByCategory, null);
  const totals = all?.filter(({ games }) => games > 0).sort((a, b) => b.games - a.games) ?? [];
  const { game } = store.getState();
  const played = modeShown({ kind, mode });
  const inPlay = MODES[played].counts ? categoryOf(game.state.rules, played) : undefined;
  const [chosen, setChosen] = useState(inPlay && categoryName(inPlay));
  const shown = totals.find((each) => categoryName(each) === chosen) ?? totals[0];
  const hasSplits =
    inPlay && MODES[played].timed && (!shown || categoryName(shown) === categoryName(inPlay));

  return (
    <Panel title={t`Statistics`}>
      <ArchiveNotice />
      <OldStatisticsNotice />
      {shown && (
        <>
          <Select
            label={t`Mode and board`}
            value={categoryName(shown)}
            options={totals.map((each) => [categoryName(each), formatCategory(each)])}
            onChange={setChosen}
          />
          <Figures key={categoryName(shown)} totals={shown} />
        </>
      )}
      {all && !shown && <NoProgress />}
      {hasSplits && <SplitsTable store={store} category={inPlay} />}
      <p className="note">{t`A game counts once it is won, ends, or is left after ten moves. Autoplayed and loaded games do not count.`}</p>
    </Panel>
  );
}
