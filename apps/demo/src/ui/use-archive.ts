import { useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import { archiveStatus } from '../games/archive/status.js';

/**
 * What a query gives for an input, asked again whenever the archive changes in any tab. The input is
 * compared as JSON, and an undefined one asks nothing. The last answer stays until the next comes,
 * or if the archive fails, which its status reports.
 */
export function useArchive<Input, Answer>(
  query: (input: Input) => Promise<Answer>,
  input: Input | undefined,
): Answer | undefined {
  const changes = useStore(archiveStatus, (status) => status.changes);
  const [answer, setAnswer] = useState<Answer>();
  const question = JSON.stringify(input);
  const ask = useEffectEvent(async () => (input === undefined ? undefined : query(input)));

  useEffect(() => {
    let wanted = true;
    ask().then(
      (value) => wanted && setAnswer(value),
      () => {},
    );
    return () => {
      wanted = false;
    };
  }, [question, changes]);

  return answer;
}
