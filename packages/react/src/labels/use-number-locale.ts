import { useSyncExternalStore } from 'react';

const never = () => (): void => {};

/** Without a locale, the server and hydration use English, and the browser's own follows. */
export function useNumberLocale(locale: string | undefined): string | undefined {
  return useSyncExternalStore(
    never,
    () => locale,
    () => locale ?? 'en',
  );
}
