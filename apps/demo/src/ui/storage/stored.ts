import type { GameStorage, StorageError } from '@2048/react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { decode, encode, type Format } from '../../games/format.js';

type Change<Value> = (value: Value) => Value;

interface StoredState<Value> {
  readonly value: Value;
  readonly fault: StorageError['code'] | null;
  /** Takes up what another tab has written. */
  readonly refresh: () => void;
  /** Changes the latest stored value. A change that cannot be written stays in memory, and is tried again. */
  readonly update: (change: Change<Value>) => void;
}

/** A stored value that survives bad storage, and never destroys what it could not read. */
export type Stored<Value> = StoreApi<StoredState<Value>>;

export function createStored<Value>(
  format: Format<Value>,
  storage: () => GameStorage = () => localStorage,
): Stored<Value> {
  const { key, empty } = format;
  const stored = createStore<StoredState<Value>>(() => ({
    value: empty,
    fault: null,
    refresh,
    update,
  }));
  let seen: string | null = null;
  let unreadable: string | null = null;
  let unsaved: Change<Value>[] = [];

  function refresh(): void {
    let text: string | null;
    try {
      text = storage().getItem(key);
    } catch {
      return stored.setState({ fault: 'blocked' });
    }
    if (text === seen) return;
    seen = text;

    const read = text === null ? { value: empty } : decode(format, text);
    unreadable = 'fault' in read && read.fault === 'unreadable' ? text : null;
    if ('fault' in read) return stored.setState(read);
    const value = unsaved.reduce((before, change) => change(before), read.value);
    stored.setState({ value, fault: unsaved.length > 0 ? 'full' : null });
  }

  function copyAside(text: string): void {
    let copy = 1;
    while ((storage().getItem(`${key}:unreadable:${copy}`) ?? text) !== text) copy++;
    storage().setItem(`${key}:unreadable:${copy}`, text);
  }

  function write(): void {
    const { value, fault } = stored.getState();
    if (fault === 'newer' || fault === 'blocked') return;
    try {
      if (unreadable !== null) copyAside(unreadable);
      const text = encode(format, value);
      storage().setItem(key, text);
      seen = text;
      unreadable = null;
      unsaved = [];
      if (fault === 'full') stored.setState({ fault: null });
    } catch {
      stored.setState({ fault: 'full' });
    }
  }

  function update(change: Change<Value>): void {
    refresh();
    const before = stored.getState().value;
    const value = change(before);
    if (value !== before) {
      unsaved.push(change);
      stored.setState({ value });
    }
    if (unsaved.length > 0) write();
  }

  refresh();
  return stored;
}
