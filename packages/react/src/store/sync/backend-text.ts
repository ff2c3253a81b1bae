// What a backend holds: a save that `parseGame` reads, with the rest of the record in one more field.
import { parseGame, serializeGame } from '@2048/core';
import type { Asked } from '../asked.js';
import { createRecord, idOfSave, isRecord, packRecord, saveOf } from '../records/record.js';
import type { GameRecord } from '../records/record.js';

const VERSION = 1;
const DAY_MS = 86_400_000;

/** The backend's game. */
export interface Held {
  readonly record: GameRecord;
  /** The `sequence` that it was saved with. */
  readonly sequence: number;
  /** What the host asked for on the device that saved it. */
  readonly asked: Asked;
  /** It is a save with no record, so its id says nothing about which game it is. */
  readonly isBare: boolean;
}

export function writeBackendText(record: GameRecord, sequence: number, asked: Asked): string {
  const { save: _, ...rest } = packRecord(record);
  const save: object = JSON.parse(serializeGame(record.game));
  return JSON.stringify({ ...save, record: { version: VERSION, sequence, asked, ...rest } });
}

/** The backend's game, or why it must not be touched. */
export function readBackendText(text: string, user: string): Held | Error {
  const refuse = (message: string, cause?: unknown): Error =>
    new Error(`${message} It is left as it is, and nothing is saved.`, { cause });
  const result = parseGame(text);
  if (!result.ok) return refuse(result.error.message, result.error);

  const { game } = result;
  const { version, sequence, asked, ...record } = JSON.parse(text.trim()).record ?? {};
  if (version > VERSION) return refuse('This save is from a newer version.');
  if (isRecord(record) && Number.isFinite(sequence)) {
    if (record.user !== user) return refuse('This save is another user’s.');
    return { record: { ...record, game }, sequence, asked: { ...asked }, isBare: false };
  }
  // Bare saves were numbered by the clock of their device, which may have been fast.
  const bare = { ...createRecord(game), id: idOfSave(saveOf(game)), user };
  return { record: bare, sequence: Date.now() + DAY_MS, asked: {}, isBare: true };
}
