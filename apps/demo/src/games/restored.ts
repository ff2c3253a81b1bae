import { parseGame, reduce, toBoard, type Game } from '@2048/core';
import * as v from 'valibot';
import type { Format } from './format.js';
import { createStored } from '../ui/storage/stored.js';

export interface SlotSave {
  readonly slot: string;
  readonly save: string;
}

/** Games from a backup whose slots were taken. A slot keeps only so many games; this keeps any number. */
export const restoredFormat: Format<readonly SlotSave[]> = {
  key: '2048:restored',
  migrations: [],
  shape: v.array(v.object({ slot: v.string(), save: v.string() })),
  empty: [],
};

export const storedRestored = createStored(restoredFormat);

const parsed = new Map<string, Game[]>();

/** The game in a save, or none if that cannot be read. A save is parsed only once. */
export function gamesInSave(save: string): Game[] {
  let games = parsed.get(save);
  if (!games) {
    const result = parseGame(save);
    games = result.ok ? [result.game] : [];
    parsed.set(save, games);
  }
  return games;
}

export function restoredIn(slot: string): Game[] {
  const { value } = storedRestored.getState();
  return value.flatMap((each) => (each.slot === slot ? gamesInSave(each.save) : []));
}

function positionAt(game: Game, to: number): string {
  const { state } = reduce(game, { type: 'seek', to });
  return JSON.stringify([state.rules, state.score, state.random, toBoard(state)]);
}

/** Whether `game` is the same game as `older`, either unchanged or played further. */
export function continues(game: Game, older: Game): boolean {
  return (
    String(game.seed) === String(older.seed) &&
    game.length >= older.length &&
    positionAt(game, older.length) === positionAt(older, older.length)
  );
}
