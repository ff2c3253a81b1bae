import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Ledger } from './ledger.js';

/** A ledger's value, kept in step with other tabs. */
export function useLedger<Value>(ledger: Ledger<Value>): Value {
  const { value, refresh } = useStore(ledger);

  useEffect(() => {
    refresh();
    addEventListener('storage', refresh);
    return () => removeEventListener('storage', refresh);
  }, [refresh]);

  return value;
}
