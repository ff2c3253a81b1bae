import { useMemo, useState } from 'react';
import * as v from 'valibot';

function read<Value>(key: string, shape: v.GenericSchema<unknown, Value>): Value | undefined {
  try {
    return v.parse(shape, JSON.parse(sessionStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

/** State that lasts as long as the tab, through reloads and Back. It is undefined until it is set. */
export function useTabValue<Value>(
  key: string,
  shape: v.GenericSchema<unknown, Value>,
): [Value | undefined, (value: Value) => void] {
  const stored = useMemo(() => read(key, shape), [key, shape]);
  const [latest, setLatest] = useState<{ key: string; value: Value }>();

  function set(value: Value): void {
    setLatest({ key, value });
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // Without storage it lasts as long as the screen.
    }
  }

  return [latest?.key === key ? latest.value : stored, set];
}
