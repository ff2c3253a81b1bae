import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { ArchivedGame } from '../../games/archive/archived-game.js';
import { saveNow } from '../../games/archive/keeper.js';
import { ALL_MODES, MODES, type Category } from '../../games/modes.js';
import type { ShownGame } from '../../screen/shown-game.js';
import { Button } from '../../ui/controls/Button.js';
import { Select } from '../../ui/controls/Select.js';
import { formatSize } from '../../ui/language/format.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { ArchiveNotice } from '../../ui/notices.js';
import { useArchive } from '../../ui/use-archive.js';
import { BackupSection } from './BackupSection.js';
import { GameCard } from './GameCard.js';
import { listingOf, type View } from './listing.js';
import { OtherGames } from './OtherGames.js';
import { deleteGame } from './resume-and-delete.js';
import './games.css';

const PAGE = 12;

interface FiltersProps {
  view: View;
  categories: readonly Category[];
  onChange: (changes: Partial<View>) => void;
}

function Filters({ view, categories, onChange }: FiltersProps): ReactElement {
  const { t } = useLingui();
  // What is chosen stays on offer, even if its last game has just been deleted.
  const played = new Set([view.mode, ...categories.map(({ mode }) => mode)]);
  const modes = ALL_MODES.filter((mode) => played.has(mode));
  const bySize = categories.toSorted((a, b) => a.rows - b.rows || a.cols - b.cols);
  const sizes = new Set([...bySize.map(formatSize), view.size].filter(Boolean));

  return (
    <div className="row filters">
      <Select
        label={t`Sort by`}
        value={view.order}
        options={[
          ['date', t`Date`],
          ['score', t`Score`],
          ['time', t`Time`],
        ]}
        onChange={(order) => onChange({ order })}
      />
      <Select
        label={t`Mode`}
        value={view.mode}
        options={[
          ['', t`All modes`],
          ...modes.map((mode) => [mode, t(MODES[mode].title)] as const),
        ]}
        onChange={(mode) => onChange({ mode })}
      />
      <Select
        label={t`Size`}
        value={view.size}
        options={[['', t`All sizes`], ...[...sizes].map((size) => [size, size] as const)]}
        onChange={(size) => onChange({ size })}
      />
    </div>
  );
}

export default function GamesPanel(shown: ShownGame): ReactElement {
  const { t } = useLingui();
  useEffect(() => void saveNow(), []);
  const [view, setView] = useState<View>({ order: 'date', mode: '', size: '', count: PAGE });
  const listing = useArchive(listingOf, view);
  const list = useRef<HTMLUListElement>(null);

  function remove(game: ArchivedGame): void {
    list.current?.focus({ preventScroll: true });
    void deleteGame(game);
  }

  return (
    <Panel title={t`My games`}>
      <ArchiveNotice />
      <OtherGames {...shown} />
      <BackupSection />
      {listing?.categories.length === 0 && (
        <p className="empty">{t`Make a move, and your game will be here.`}</p>
      )}
      {listing && listing.categories.length > 0 && (
        <section>
          <Filters
            view={view}
            categories={listing.categories}
            onChange={(changes) => setView({ ...view, ...changes, count: PAGE })}
          />
          <ul className="game-list" ref={list} tabIndex={-1}>
            {listing.games.map((game) => (
              <GameCard
                key={game.id}
                game={game}
                isRecord={listing.holders.has(game.id)}
                onDelete={() => remove(game)}
              />
            ))}
          </ul>
          {listing.total === 0 && <p className="empty">{t`No game has this mode and size.`}</p>}
          {listing.total > view.count && (
            <Button
              onClick={() => setView({ ...view, count: view.count + PAGE })}
            >{t`Show more`}</Button>
          )}
        </section>
      )}
    </Panel>
  );
}
