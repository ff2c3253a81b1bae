import { Game2048, type GameProps, type GameStorage } from '@2048/react';
import { useEffect, useState, type ReactElement } from 'react';
import { openStorage, type Account } from './account-storage.js';

interface OwnStorageProps extends Pick<GameProps, 'theme' | 'labels'> {
  account: Account;
}

export function OwnStorage({ account, ...look }: OwnStorageProps): ReactElement {
  const [storage, setStorage] = useState<GameStorage>();
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    const fail = (): void => setFailed(true);
    openStorage(account, fail).then(setStorage, fail);
  }, [account]);

  return (
    <>
      {storage && <Game2048 {...look} storage={storage} storageKey="2048" />}
      {failed && <p role="alert">Your account could not be reached.</p>}
    </>
  );
}
