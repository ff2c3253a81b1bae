import type { GameStorage, StorageError } from '@2048/react';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { fields, integer, parseJson, type Shape } from './shape.js';

/** How a value is stored: as `{ version, data }` in JSON, under one key. */
export interface Format<Value> {
  readonly key: string;
  readonly version: number;
  readonly shape: Shape<Value>;
  readonly empty: Value;
}

interface LedgerState<Value> {
  readonly value: Value;
  readonly fault: StorageError['code'] | null;
  /** Takes up what another tab has written. */
  readonly refresh: () => void;
  /** Changes the latest stored value. Where that cannot be written, the change holds in memory. */
  readonly update: (change: (value: Value) => Value) => void;
}

/** A stored value that survives bad storage, and never destroys what it could not read. */
export type Ledger<Value> = StoreApi<LedgerState<Value>>;

const isVersioned = fields({ version: integer(1) });

export function createLedger<Value>(
  { key, version, shape, empty }: Format<Value>,
  storage: () => GameStorage = () => localStorage,
): Ledger<Value> {
  const isCurrent = fields({ version: integer(version, version), data: shape });
  const ledger = createStore<LedgerState<Value>>(() => ({
    value: empty,
    fault: null,
    refresh,
    update,
  }));
  let seen: string | null = null;
  let unreadable: string | null = null;

  function refresh(): void {
    let stored: string | null;
    try {
      stored = storage().getItem(key);
    } catch {
      return ledger.setState({ fault: 'blocked' });
    }
    if (stored === seen) return;
    seen = stored;
    unreadable = null;

    const entry = parseJson(stored ?? '');
    if (stored === null) ledger.setState({ value: empty, fault: null });
    else if (isVersioned(entry) && entry.version > version) ledger.setState({ fault: 'newer' });
    else if (isCurrent(entry)) ledger.setState({ value: entry.data, fault: null });
    else {
      unreadable = stored;
      ledger.setState({ fault: 'unreadable' });
    }
  }

  function setAside(stored: string): void {
    let copy = 1;
    while ((storage().getItem(`${key}:unreadable:${copy}`) ?? stored) !== stored) copy++;
    storage().setItem(`${key}:unreadable:${copy}`, stored);
  }

  function update(change: (value: Value) => Value): void {
    refresh();
    const { value: before, fault } = ledger.getState();
    const value = change(before);
    if (value === before) return;
    ledger.setState({ value });
    if (fault === 'newer' || fault === 'blocked') return;

    try {
      if (unreadable !== null) setAside(unreadable);
      const stored = JSON.stringify({ version, data: value });
      storage().setItem(key, stored);
      seen = stored;
      unreadable = null;
      if (fault === 'full') ledger.setState({ fault: null });
    } catch {
      ledger.setState({ fault: 'full' });
    }
  }

  refresh();
  return ledger;
}
