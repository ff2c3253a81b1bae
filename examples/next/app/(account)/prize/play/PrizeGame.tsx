'use client';

import {
  Board,
  createGameStore,
  GameRoot,
  NewGameButton,
  Overlay,
  Score,
  StorageNotice,
  Timer,
  useGame,
} from '@2048/react';
import { useState, type ReactElement } from 'react';
import { Fruit, fruitName } from '../Fruit';
import { PrizeScreen } from './PrizeScreen';
import { deal, report } from './requests';

export function PrizeGame({ user }: { user: string }): ReactElement {
  const [store] = useState(() =>
    createGameStore({
      storageKey: `tea-break:prize:${user}`,
      newGame: ({ signal }) => deal(user, signal),
    }),
  );
  // A melon or a full board ends the round early, and stops the clock.
  const { end } = store.getState();

  return (
    <GameRoot
      store={store}
      keyboard="page"
      renderTile={({ value }) => <Fruit tile={value} className="w-full" />}
      tileName={fruitName}
      onMove={(_, game) => report(user, game)}
      onWin={end}
      onGameOver={end}
    >
      <div className="grid grid-cols-2 gap-2">
        <Timer />
        <Score />
      </div>
      <Board>
        <Overlay>{({ game }) => <PrizeScreen user={user} game={game} />}</Overlay>
      </Board>
      <StorageNotice />
      <FirstDealButton />
    </GameRoot>
  );
}

/** If the first deal fails, there is no prize screen yet to offer Play again. */
function FirstDealButton(): ReactElement | null {
  const hasFailed = useGame(({ cause, dealing }) => cause === 'pending' && dealing === 'failed');
  return hasFailed ? <NewGameButton>Play</NewGameButton> : null;
}
