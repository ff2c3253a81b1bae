'use client';

import { createGameStore, Game2048, syncGame, type Backend } from '@2048/react';
import { useEffect, useState, type ReactElement } from 'react';

const load: Backend['load'] = async ({ user, signal }) => {
  const response = await fetch(`/api/${user}/save`, { signal });
  if (response.status === 404) return null;
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.text();
};

// After a 409, as after any failure, syncGame loads again and keeps both games if they differ.
const save: Backend['save'] = async (body, { user, signal, sequence }) => {
  const address = `/api/${user}/save?sequence=${sequence}`;
  const response = await fetch(address, { method: 'PUT', body, signal });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
};

export function SavedGame({ user }: { user?: string }): ReactElement {
  const [store] = useState(() => createGameStore({ storageKey: 'tea-break:saved' }));
  useEffect(() => (user ? syncGame(store, { user, load, save }) : undefined), [store, user]);
  return <Game2048 store={store} />;
}
