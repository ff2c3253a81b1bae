import type { Coach } from '@2048/solver';

/** A coach whose code is fetched when it is first asked. */
export function lazyCoach(timeMs: number): Pick<Coach, 'suggest'> {
  let coach: Coach | undefined;
  return {
    async suggest(board, options) {
      const { createCoach } = await import('@2048/solver');
      coach ??= createCoach({ timeMs });
      return coach.suggest(board, options);
    },
  };
}
