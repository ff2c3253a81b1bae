// A countdown runs on with its screen left or the page closed. This ends its game when the time is up.

import { timePlayed } from '@2048/react';
import { openUpToDate } from '../slots.js';
import { gameOf, hasEnded, type ArchivedGame } from './archived-game.js';
import { gamesInHand } from './queries.js';
import { archiveStatus } from './status.js';

const CHECK_MS = 1000;
let timer: ReturnType<typeof setTimeout> | undefined;

/** The game ends in its slot, which may know of later moves, and reaches the archive from there. */
async function end(game: ArchivedGame): Promise<void> {
  const store = await openUpToDate(game.slot, gameOf(game));
  if (timePlayed(store) >= (game.clock.limitMs ?? Infinity)) store.getState().end();
}

async function check(): Promise<void> {
  const inHand = await gamesInHand().catch(() => []);
  const running = inHand.filter(({ finished, clock }) => !finished && clock.limitMs && clock.since);
  clearTimeout(timer);
  if (running.length > 0) timer = setTimeout(() => void check(), CHECK_MS);
  await Promise.all(running.filter(hasEnded).map(end));
}

export function watchCountdowns(): void {
  archiveStatus.subscribe(({ changes }, before) => changes !== before.changes && void check());
  void check();
}
