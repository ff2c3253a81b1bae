// The text of the entry that holds a store's records: a line of JSON, and then each save on a line.
// The saves stay out of the JSON so that neither writing nor following a move has to go through them.
import type { Action } from '@2048/core';
import type { Asked } from '../asked.js';
import { isRecord, type PackedRecord } from '../records/record.js';
import { parseJson } from './scoped-storage.js';

export interface RecordsEntry extends Asked {
  /** The game on the board, and then the earlier games. */
  readonly records: readonly PackedRecord[];
  /** The name of each tab's latest write that this one has taken in. */
  readonly writes: readonly string[];
  /** The stamp of what the plain save's entry held before this write, and holds still if the copy is late or failed. */
  readonly before: string;
  /** What made the game from that one, so that another tab need not replay it all. */
  readonly actions?: readonly Action[];
}

export function writeEntry(entry: RecordsEntry): string {
  const records = entry.records.map((record) => ({ ...record, save: undefined }));
  const saves = entry.records.map(({ save }) => save.replaceAll('\n', ''));
  return [JSON.stringify({ ...entry, records }), ...saves].join('\n');
}

/** Undefined if it is missing or damaged. */
export function readEntry(text: string): RecordsEntry | undefined {
  const [json = '', ...saves] = text.split('\n');
  const entry = parseJson<RecordsEntry>(json);
  if (!entry?.records?.every?.(isRecord) || !Array.isArray(entry.writes)) return undefined;
  const records = entry.records.map((record, index) => ({ ...record, save: saves[index] ?? '' }));
  return { ...entry, records };
}
