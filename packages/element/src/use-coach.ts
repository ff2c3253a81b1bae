import type { Coach } from '@2048/solver';
import { useEffect, useState } from 'react';
import { loadCoach } from 'virtual:built';

type LazyCoach = Pick<Coach, 'suggest' | 'dispose'>;

function createLazyCoach(): LazyCoach {
  let coach: Coach | undefined;
  return {
    async suggest(board, options) {
      const { createPageCoach } = await loadCoach();
      options?.signal?.throwIfAborted();
      coach ??= createPageCoach();
      return coach.suggest(board, options);
    },
    dispose: () => coach?.dispose(),
  };
}

/** A coach that fetches the solver when it is first asked, and ends its worker with the game. */
export function useCoach(): LazyCoach {
  const [coach] = useState(createLazyCoach);
  useEffect(() => coach.dispose, [coach]);
  return coach;
}
