import { isFinished, largestTile } from '@2048/core';
import { timePlayed, type Game, type GameChange, type GameStore } from '@2048/react';
import { useMemo } from 'react';
import { isOwnWork, WORTH_KEEPING } from '../facts.js';
import { categoryName, categoryOf, type Category } from '../modes.js';
import { createStored, useStored } from '../../ui/storage/stored.js';
import { statisticsFormat } from './format.js';
import { addSplit, firstMilestone, startRun, storedSplits } from './splits.js';
import { countGame, totalsOf, type Totals } from './statistics.js';

const PLAY: readonly GameChange['cause'][] = ['move', 'swap', 'remove', 'end'];

export const storedStatistics = createStored(statisticsFormat);

/** Tells of each game that is won, ends, or is put aside after ten moves, in this tab. */
export function onOutcome(store: GameStore, listener: (game: Game) => void): void {
  store.getState().listen(({ before, cause, after }) => {
    if (cause === 'restart' || cause === 'load') {
      // Another tab's move comes as a load too, and puts nothing aside.
      const left = cause === 'restart' || store.getState().earlierGames().includes(before);
      if (left && before.length >= WORTH_KEEPING) listener(before);
    } else if (PLAY.includes(cause)) {
      if (isFinished(after) || (after.state.won && !before.state.won)) listener(after);
    }
  });
}

/** The milestone tile that a change has brought to the board, if any. */
export function milestoneIn({ before, cause, after }: GameChange): number | undefined {
  const tile = largestTile(after.state);
  const grew = cause === 'move' && tile > largestTile(before.state);
  return grew && tile >= firstMilestone(after.state.rules) ? tile : undefined;
}

function timeSplits(store: GameStore, mode: Category['mode']): void {
  store.getState().listen((change) => {
    const { before, after } = change;
    const starts = PLAY.includes(change.cause) && before.length === 0;
    const tile = milestoneIn(change);
    const category = (starts || tile) && isOwnWork(after) && categoryOf(after.state.rules, mode);
    if (!category) return;
    const [name, seed, ms] = [categoryName(category), `${after.seed}`, timePlayed(store)];
    const { update } = storedSplits.getState();
    if (starts) update((splits) => startRun(splits, name, seed));
    if (tile) update((splits) => addSplit(splits, name, seed, tile, ms));
  });
}

/** Counts and times the games that are played in a store from now on. */
export function countGames(store: GameStore, slot: string, mode: Category['mode']): void {
  // Reading the time creates the store's clock. It then hears of each move before the listeners
  // below, and so has stopped by the time that they ask how long a finished game took.
  timePlayed(store);
  timeSplits(store, mode);
  onOutcome(store, (game) => {
    // The clock times only the game in hand, so the time of one that was put aside is not known.
    const inHand = game.state.cells === store.getState().game.state.cells;
    const occasion = { slot, mode, time: Date.now(), playedMs: inHand ? timePlayed(store) : 0 };
    storedStatistics.getState().update((statistics) => countGame(statistics, game, occasion));
  });
}

/** A category's totals. They are summed from up to 2,000 games, so only when the statistics change. */
export function useTotals(category: Category | undefined): Totals | undefined {
  const statistics = useStored(storedStatistics);
  const all = useMemo(() => totalsOf(statistics), [statistics]);
  return category && all.find((row) => categoryName(row) === categoryName(category));
}
