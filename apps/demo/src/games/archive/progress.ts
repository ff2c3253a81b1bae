// Small values that belong to no game. They are in the backup, and Restore joins them key by key.

import { read, write } from './archive.js';
import { joinNotes, rangeOf, type Note } from './database.js';

type Topic = 'lessons' | 'puzzles' | 'old days' | 'old streaks';

/** What the archive has not taken lasts for the visit, and is tried again with the next write. */
const unsaved = new Set<Note>();

/** A topic's values by key. They may come from a backup, so check their shape. */
export async function readProgress(topic: Topic): Promise<Record<string, unknown>> {
  const waiting = [...unsaved].filter((note) => note.topic === topic);
  const stored = await read((reading) => reading.objectStore('notes').getAll(rangeOf(topic))).catch(
    () => [],
  );
  return Object.fromEntries([...stored, ...waiting].map(({ key, data }) => [key, data]));
}

export async function writeProgress(topic: Topic, key: string, data: unknown): Promise<void> {
  const notes = [...unsaved.add({ topic, key, data, writtenAt: Date.now() })];
  try {
    await write((writing) => joinNotes(writing, notes));
    for (const note of notes) unsaved.delete(note);
  } catch {
    // The archive's status tells the player.
  }
}
