import { createGameStore, Game2048, syncGame, type Backend, type GameProps } from '@2048/react';
import { useEffect, useState, type ReactElement } from 'react';

interface OwnStorageProps extends Pick<GameProps, 'theme' | 'labels'> {
  account: Pick<Backend, 'user' | 'load' | 'save'>;
}

export function OwnStorage({ account, ...look }: OwnStorageProps): ReactElement {
  const [store] = useState(() => createGameStore());
  const [error, setError] = useState<Error>();
  useEffect(() => syncGame(store, { ...account, onError: setError }), [store, account]);

  return (
    <>
      <Game2048 {...look} store={store} />
      {error && <p role="alert">{error.message}</p>}
    </>
  );
}
