import { createGame } from '@2048/core';
import { randomSeed } from '../deal.js';
import { createRecord, type GameRecord } from '../records/record.js';
import type { GameStore } from '../state.js';

/** What the page opens with where nothing is stored. */
function firstGame(store: GameStore): GameRecord {
  const { game, cause } = store.getInitialState();
  const { rules } = game.state;
  return createRecord(cause === 'pending' ? createGame({ seed: randomSeed(), rules }) : game);
}

/**
 * Gives a store to a user. A guest's game becomes theirs, and another user's leaves the board. One who
 * comes back gets the game that they last agreed on with their backend, as far as they had played it.
 */
export function signIn(store: GameStore, user: string, agreedId: string | undefined): void {
  const { refresh, configure, earlierRecords, receive } = store.getState();
  const play = (record: GameRecord): void =>
    receive({ ...record, user }, { play: true, conflict: false });
  refresh();
  configure({ user });
  const { record } = store.getState();
  if (record.user === user) return;
  if (!record.user && record.game.length > 0) return play(record);

  const own = earlierRecords().find(
    (each) => each.user === user && each.id === (agreedId ?? each.id),
  );
  if (own ?? record.user) play(own ?? firstGame(store));
}
