import { useMemo, useSyncExternalStore } from 'react';

const never = () => (): void => {};

/** Without a locale, the server and hydration use English, and the browser's own follows. */
export function useNumberFormat(locale: string | undefined): (value: number) => string {
  const chosen = useSyncExternalStore(
    never,
    () => locale,
    () => locale ?? 'en',
  );
  return useMemo(() => {
    const formatter = new Intl.NumberFormat(chosen);
    return (value) => formatter.format(value);
  }, [chosen]);
}
