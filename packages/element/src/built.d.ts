/** build.ts writes this module. */
declare module 'virtual:built' {
  import type { Labels } from '@2048/react';
  import type { Coach } from '@2048/solver';

  /** The style sheet of `@2048/react`. */
  export const styles: string;
  /** Fetches the solver. */
  export const loadCoach: () => Promise<{ createPageCoach: () => Coach }>;
  /** Fetches each translation, by its tag. */
  export const translations: Record<string, () => Promise<{ default: Labels }>>;
}
