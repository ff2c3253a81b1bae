import { toBoard, type Game } from '@2048/core';
import { atEnd } from '../facts.js';
import { write } from './archive.js';
import type { ArchivedGame, StoredReview } from './archived-game.js';
import { gameWithId, replaceGames } from './database.js';
import { saveNow } from './keeper.js';
import { gamesOnSeed } from './queries.js';

/** The archived game with this seed and these moves. A game that counts comes before a copy of it. */
export async function findArchived(game: Game): Promise<ArchivedGame | undefined> {
  await saveNow();
  const board = String(toBoard(atEnd(game).state));
  const onSeed = await gamesOnSeed(String(game.seed)).catch(() => []);
  const same = onSeed.filter((each) => each.moves === game.length && String(each.board) === board);
  return same.find(({ result }) => result) ?? same[0];
}

/** Keeps a review with its game, until that is played on. Without an archive, it is simply made again. */
export async function saveReview(id: string, review: StoredReview): Promise<void> {
  await write(async (writing) => {
    const game = await gameWithId(writing, id);
    if (game) await replaceGames(writing, [[game, { ...game, review }]]);
  }).catch(() => {});
}
