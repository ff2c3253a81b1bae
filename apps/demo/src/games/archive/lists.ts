// The archive has one index. A game has a key in it for each list that it belongs to, so every query
// reads the head of a list, and takes no longer with 50,000 games than with 50.

import { categoryName, type Category } from '../modes.js';
import { setsRecords, type ArchivedGame } from './archived-game.js';

const ORDERS = ['date', 'score', 'time'] as const;
export const FIGURES = ['score', 'tile', 'ms'] as const;
export const STANDINGS = ['result', 'withoutUndo'] as const;

export type Order = (typeof ORDERS)[number];
export type Figure = (typeof FIGURES)[number];
export type Standing = (typeof STANDINGS)[number];

/** The least rank comes first in its list. Of two equal ones, the game that was begun first does. */
export type ListKey = [list: string, rank: number, startedAt: number];

/** These names are stored. To change the lists, raise the database's version and file each game anew. */
export const LISTS = {
  sorted: (order: Order, category: Category): string => `${order} ${categoryName(category)}`,
  counted: (category: Category): string => `counted ${categoryName(category)}`,
  record: (standing: Standing, figure: Figure, category: Category): string =>
    `${standing} ${figure} ${categoryName(category)}`,
  split: (tile: number | string, category: Category): string =>
    `split ${tile} ${categoryName(category)}`,
  inHand: (slot: string): string => `in hand ${slot}`,
  onSeed: (seed: string): string => `seed ${seed}`,
  tries: (start: string): string => `tries ${start}`,
  reviewed: 'reviewed',
  streak: 'streak',
};

const LONGER_THAN_ANY_GAME = 1e12;

/** Latest first, highest first, or quickest first. Finished sprints are quicker than any other game. */
export function rankBy(order: Order, game: ArchivedGame): number {
  if (order === 'date') return -game.playedAt;
  if (order === 'score') return -game.score;
  return game.result?.ms ?? LONGER_THAN_ANY_GAME + (game.clock.ms || LONGER_THAN_ANY_GAME);
}

export function listKeysOf(game: ArchivedGame): ListKey[] {
  const keys: ListKey[] = [];
  function add(list: string, rank = rankBy('date', game)): void {
    keys.push([list, rank, game.startedAt]);
  }

  if (game.result && setsRecords(game)) {
    for (const [tile, ms] of Object.entries(game.splits)) add(LISTS.split(tile, game), ms);
    for (const standing of STANDINGS)
      for (const figure of FIGURES) {
        const value = game[standing]?.[figure];
        if (value) add(LISTS.record(standing, figure, game), figure === 'ms' ? value : -value);
      }
  }
  if (game.standsFor) return keys;
  for (const order of ORDERS) add(LISTS.sorted(order, game), rankBy(order, game));
  add(LISTS.onSeed(game.seed));
  if (game.counted) add(LISTS.counted(game));
  if (game.inHand) add(LISTS.inHand(game.slot));
  if (game.start) add(LISTS.tries(game.start));
  if (game.review) add(LISTS.reviewed);
  if (game.inStreak) add(LISTS.streak);
  return keys;
}
