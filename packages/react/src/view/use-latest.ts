import { useInsertionEffect, useRef } from 'react';

/** The value from the latest render, for a listener that outlives renders. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}
