import type { Coach } from '@2048/solver';

/** A coach whose code is fetched when it is first asked. */
function lazyCoach(timeMs: number): Omit<Coach, 'dispose'> {
  let coach: Coach | undefined;
  async function fetchCoach(): Promise<Coach> {
    const { createCoach } = await import('@2048/solver');
    return (coach ??= createCoach({ timeMs }));
  }
  return {
    suggest: async (board, options) => (await fetchCoach()).suggest(board, options),
    compare: async (board, options) => (await fetchCoach()).compare(board, options),
    priceMoves: async (board, options) => (await fetchCoach()).priceMoves(board, options),
  };
}

/** The coach of hints, reviews and puzzles, which so share one worker. */
export const careful = lazyCoach(60);
/** For fast autoplay. */
export const quick = lazyCoach(10);
