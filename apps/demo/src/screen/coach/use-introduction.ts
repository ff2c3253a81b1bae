import * as v from 'valibot';
import { useEffect, useState } from 'react';
import { createStored } from '../../ui/storage/stored.js';

const introduced = createStored({
  key: '2048:coach-introduced',
  migrations: [],
  shape: v.boolean(),
  empty: false,
});

/** Whether to say that there is a coach. It follows `isGoodTime` once in a browser, and is false ever after. */
export function useIntroduction(isGoodTime: boolean): boolean {
  const [phase, setPhase] = useState<'due' | 'shown' | 'done'>(() =>
    introduced.getState().value ? 'done' : 'due',
  );
  if (phase === 'due' && isGoodTime) setPhase('shown');
  if (phase === 'shown' && !isGoodTime) setPhase('done');
  useEffect(() => {
    if (phase === 'shown') introduced.getState().update(() => true);
  }, [phase]);
  return phase === 'shown';
}
