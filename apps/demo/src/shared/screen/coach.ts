import type { ComparingCoach } from '@2048/solver';

/** A coach whose code is fetched when it is first asked. */
function lazyCoach(timeMs: number): Pick<ComparingCoach, 'suggest' | 'compare'> {
  let coach: ComparingCoach | undefined;
  async function fetchCoach(): Promise<ComparingCoach> {
    const { createCoach } = await import('@2048/solver');
    return (coach ??= createCoach({ timeMs }));
  }
  return {
    suggest: async (board, options) => (await fetchCoach()).suggest(board, options),
    compare: async (board, options) => (await fetchCoach()).compare(board, options),
  };
}

export const careful = lazyCoach(60);
export const quick = lazyCoach(10);
