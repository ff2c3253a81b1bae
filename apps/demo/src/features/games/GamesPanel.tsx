import { isFinished } from '@2048/core';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { BackupSection } from './BackupSection.js';
import { GameCard } from './GameCard.js';
import { gamesIn, syncAllSlots, type KeptGame } from './kept-games.js';
import { deleteGame } from './resume-and-delete.js';
import './games.css';

const PAGE = 12;

function syncAndListGames(): KeptGame[] {
  return syncAllSlots().flatMap(gamesIn);
}

const keys = new WeakMap<KeptGame['game'], number>();
let lastKey = 0;

/** A key that stays with a game, so that a question about one is never answered for another. */
function keyOf({ slot, game }: KeptGame): string {
  if (!keys.has(game)) keys.set(game, ++lastKey);
  return `${slot.name} ${keys.get(game)}`;
}

interface GameListProps {
  heading: string;
  games: readonly KeptGame[];
  onDelete: (kept: KeptGame) => void;
}

function GameList({ heading, games, onDelete }: GameListProps): ReactElement | null {
  const { t } = useLingui();
  const [shown, setShown] = useState(PAGE);
  if (games.length === 0) return null;
  return (
    <section>
      <h3>{heading}</h3>
      <ul>
        {games.slice(0, shown).map((kept) => (
          <GameCard key={keyOf(kept)} kept={kept} onDelete={() => onDelete(kept)} />
        ))}
      </ul>
      {games.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>{t`Show more`}</Button>
      )}
    </section>
  );
}

export default function GamesPanel(): ReactElement {
  const { t } = useLingui();
  const [games, setGames] = useState<KeptGame[]>();
  const list = useRef<HTMLDivElement>(null);
  const refresh = (): void => setGames(syncAndListGames());

  // In an effect, since syncing can change the game that is on show, which a render must not do.
  useEffect(() => {
    const follow = (): void => setGames(syncAndListGames());
    follow();
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  function remove(kept: KeptGame): void {
    deleteGame(kept);
    refresh();
    list.current?.focus({ preventScroll: true });
  }

  const inPlay = games?.filter(({ inHand, game }) => inHand && !isFinished(game)) ?? [];
  const others = games?.filter((kept) => !inPlay.includes(kept)) ?? [];
  return (
    <Panel title={t`My games`}>
      <BackupSection onRestore={refresh} />
      <div className="game-lists" ref={list} tabIndex={-1}>
        {games?.length === 0 && (
          <p className="empty">{t`Make a move, and your game will be here.`}</p>
        )}
        <GameList heading={t`In play`} games={inPlay} onDelete={remove} />
        <GameList heading={t`Earlier games`} games={others} onDelete={remove} />
        {others.length > 0 && (
          <p className="note">{t`Each board keeps ten earlier games. After that, the shortest makes way.`}</p>
        )}
      </div>
    </Panel>
  );
}
