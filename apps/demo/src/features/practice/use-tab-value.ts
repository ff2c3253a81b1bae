import { useMemo } from 'react';
import type * as v from 'valibot';
import { useStore } from 'zustand';
import { createStored } from '../../ui/storage/stored.js';

/** State that lasts as long as the tab, through reloads and Back. It is undefined until it is set. */
export function useTabValue<Value>(
  key: string,
  shape: v.GenericSchema<unknown, Value>,
): [Value | undefined, (value: Value) => void] {
  const stored = useMemo(
    () =>
      createStored<Value | undefined>(
        { key, shape, migrations: [], empty: undefined },
        () => sessionStorage,
      ),
    [key, shape],
  );
  const { value, update } = useStore(stored);
  return [value, (next) => update(() => next)];
}
