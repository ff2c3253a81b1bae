// Two tabs of the site: each has a store and a keeper of its own, and they share storage and the archive.
import { serializeGame, type Direction } from '@2048/core';
import { createGameStore, type GameStore } from '@2048/react';
import { expect, test, vi } from 'vitest';
import { emptyArchive, gamesIn } from './archive.js';
import { storageIn } from './fixture.js';
import { play } from './games.js';

const SLOT = '4x4-classic';

async function openTab(
  entries: Map<string, string>,
): Promise<{ store: GameStore; saveNow: () => Promise<void> }> {
  vi.resetModules();
  const { keep, saveNow } = await import('../src/games/archive/keeper.js');
  const store = createGameStore({ storageKey: SLOT, storage: storageIn(entries) });
  await keep(SLOT, store);
  return { store, saveNow };
}

function move(store: GameStore, ...directions: Direction[]): string {
  for (const direction of directions) store.getState().move(direction);
  return serializeGame(store.getState().game);
}

test.each([
  ['neither has been archived', ''],
  ['the copy that gives way has been archived', 'b'],
  ['both have been archived', 'ba'],
  ['both have been archived, the copy that gives way last', 'ab'],
])('two tabs that play at once leave both games, once each, when %s', async (_, early) => {
  const database = await emptyArchive();
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal(
    'BroadcastChannel',
    class extends EventTarget {
      postMessage(): void {}
    },
  );
  const entries = new Map([[SLOT, serializeGame(play('a', 40))]]);
  const [a, b] = [await openTab(entries), await openTab(entries)];
  const { id } = a.store.getState().record;

  const longer = move(a.store, 'left', 'down', 'right', 'down', 'left');
  const shorter = move(b.store, 'up');
  for (const name of early) await (name === 'a' ? a : b).saveNow();
  for (const { store } of [b, a, b]) store.getState().flush();
  for (const tab of [b, a]) await tab.saveNow();
  // The next visit finds nothing to add.
  for (const visit of [async () => {}, () => openTab(entries)]) {
    await visit();
    expect((await gamesIn(database)).sort((x, y) => y.moves - x.moves)).toMatchObject([
      { id, save: longer, inHand: true, counted: false },
      { id: b.store.getState().earlierRecords()[0]?.id, save: shorter, inHand: false },
    ]);
  }
});
