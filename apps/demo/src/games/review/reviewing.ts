// A game's review, from the archive or else from the coach. The end of a game and the Review screen
// watch the same one, so that work begun for the first is not begun again for the second.

import { serializeGame, toBoard, type Game } from '@2048/core';
import { reviewGame, reviewVersion } from '@2048/solver';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { write } from '../archive/archive.js';
import type { ArchivedGame } from '../archive/archived-game.js';
import { changeGame } from '../archive/database.js';
import { saveNow } from '../archive/keeper.js';
import { LISTS } from '../archive/lists.js';
import { gamesIn } from '../archive/queries.js';
import { atEnd } from '../facts.js';
import { summarize, summaryOf, type ReviewSummary } from './summary.js';

/** Long enough for the next screen to come and take over the watch. */
const GRACE_MS = 3000;

export interface Reviewing {
  /** As far as it has come. */
  readonly summary?: ReviewSummary;
  /** From 0 to 1, where the summary is whole. */
  readonly progress: number;
  readonly failure?: { readonly error: unknown };
}

interface Job {
  readonly save: string;
  readonly store: StoreApi<Reviewing>;
  readonly controller: AbortController;
  watchers: number;
}

let latest: Job | undefined;

/** The archived game with this seed and these moves. A game that counts comes before a copy of it. */
async function findArchived(game: Game): Promise<ArchivedGame | undefined> {
  await saveNow();
  const board = String(toBoard(atEnd(game).state));
  const onSeed = await gamesIn(LISTS.onSeed(String(game.seed))).catch(() => []);
  const same = onSeed.filter((each) => each.moves === game.length && String(each.board) === board);
  return same.find(({ result }) => result) ?? same[0];
}

async function work(game: Game, { store, controller: { signal } }: Job): Promise<void> {
  const archived = await findArchived(game);
  const kept = archived?.review?.judge === reviewVersion && summaryOf(archived);
  if (kept) return store.setState({ summary: kept, progress: 1 });

  await reviewGame(game, {
    signal,
    onProgress: (review) =>
      store.setState({ summary: summarize(game, review), progress: review.progress }),
  });
  if (!archived) return;
  const review = { judge: reviewVersion, summary: store.getState().summary };
  // If the archive fails, the review is simply made again next time.
  await write((writing) => changeGame(writing, archived.id, (each) => ({ ...each, review }))).catch(
    () => {},
  );
}

function jobFor(game: Game): Job {
  const save = serializeGame(atEnd(game));
  if (latest?.save === save && !latest.controller.signal.aborted) return latest;
  const store = createStore<Reviewing>(() => ({ progress: 0 }));
  const job = { save, store, controller: new AbortController(), watchers: 0 };
  work(game, job).catch((error: unknown) => {
    job.controller.abort();
    store.setState({ failure: { error } });
  });
  return (latest = job);
}

/** Tells how a game's review stands, now and at each change, until the function it returns is called. */
export function watchReview(game: Game, listener: (reviewing: Reviewing) => void): () => void {
  const job = jobFor(game);
  const unsubscribe = job.store.subscribe(listener);
  job.watchers++;
  listener(job.store.getState());

  return () => {
    unsubscribe();
    job.watchers--;
    setTimeout(() => {
      if (job.watchers === 0 && job.store.getState().progress < 1) job.controller.abort();
    }, GRACE_MS);
  };
}
