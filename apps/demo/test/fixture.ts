import type { GameStorage } from '@2048/react';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Format } from '../src/games/format.js';
import { createStored } from '../src/ui/storage/stored.js';

/** A fixture is what a release once wrote. It is never edited: a new version gets a new file. */
export function fixture(name: string): string {
  return readFileSync(join(import.meta.dirname, 'fixtures', name), 'utf8').trim();
}

export function storageIn(entries: Map<string, string>): GameStorage {
  return {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, value) => void entries.set(key, value),
  };
}

/** What a stored text opens as: its value, or the fault. */
export function openStored<Value>(
  format: Format<Value>,
  key: string,
  stored: string,
): Value | string {
  const { value, fault } = createStored(format, () =>
    storageIn(new Map([[key, stored]])),
  ).getState();
  return fault ?? value;
}
