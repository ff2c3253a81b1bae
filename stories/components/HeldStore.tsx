import { createGameStore, Game2048, type GameProps } from '@2048/react';
import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';

export function HeldStore(look: Pick<GameProps, 'theme' | 'labels'>): ReactElement {
  const [store] = useState(() => createGameStore({ seed: 'welcome' }));
  const position = useStore(store, ({ game }) => game.position);

  return (
    <>
      <Game2048 {...look} store={store} />
      <p className="controls">
        Move {position}
        <button type="button" onClick={() => store.getState().seek(0)}>
          Rewind
        </button>
      </p>
    </>
  );
}
