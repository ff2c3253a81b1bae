import type { GameStorage, StorageError } from '@2048/react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { decode, encode, type Format } from '../../games/format.js';

type Change<Value> = (value: Value) => Value;

interface Snapshot<Value> {
  readonly value: Value;
  readonly fault: StorageError['code'] | null;
}

interface StoredState<Value> extends Snapshot<Value> {
  /** What storage holds now, which another tab may have changed. */
  readonly read: () => Snapshot<Value>;
  /** Changes the latest stored value. A change that cannot be written stays in memory, and is tried again. */
  readonly update: (change: Change<Value>) => void;
}

/** A stored value that survives bad storage, and never destroys what it could not read. */
export type Stored<Value> = StoreApi<StoredState<Value>>;

export function createStored<Value>(
  format: Format<Value>,
  storage: () => GameStorage = () => localStorage,
): Stored<Value> {
  const { key } = format;
  let unsaved: Change<Value>[] = [];

  function read(): Snapshot<Value> {
    try {
      return { fault: null, ...decode(format, storage().getItem(key) ?? undefined) };
    } catch {
      return { value: format.empty, fault: 'blocked' };
    }
  }

  function copyAside(text: string): void {
    let copy = 1;
    while ((storage().getItem(`${key}:unreadable:${copy}`) ?? text) !== text) copy++;
    storage().setItem(`${key}:unreadable:${copy}`, text);
  }

  function update(change: Change<Value>): void {
    const { value: latest, fault } = read();
    const wasFull = stored.getState().fault === 'full';
    unsaved.push(change);
    const value = unsaved.reduce((before, each) => each(before), latest);
    stored.setState({ value, fault });
    if (value === latest || fault === 'newer' || fault === 'blocked') return;
    try {
      if (fault) copyAside(storage().getItem(key) ?? '');
      storage().setItem(key, encode(format, value));
      unsaved = [];
      if (wasFull) stored.setState({ fault: null });
    } catch {
      stored.setState({ fault: 'full' });
    }
  }

  const stored: Stored<Value> = createStore(() => ({ ...read(), read, update }));
  return stored;
}
