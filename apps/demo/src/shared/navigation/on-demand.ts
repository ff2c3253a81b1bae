import { createElement, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useAnswer } from './use-answer.js';

/** A shorter wait shows nothing, since a sign would only flash. */
const PATIENCE_MS = 200;

function Wait({ sign }: { sign: ComponentType }): ReactNode {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return slow && createElement(sign);
}

/**
 * A component that is fetched when first shown. `sign` stands in if it is slow to come.
 * React's `lazy` would hold it back for 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  sign?: ComponentType,
): ComponentType<Props> {
  let known: Awaited<ReturnType<typeof load>> | undefined;
  const remember = async (): ReturnType<typeof load> => (known = await load());

  return function OnDemand(props: Props): ReactNode {
    const loaded = useAnswer(remember, undefined) ?? known;
    return loaded ? createElement(loaded.default, props) : sign && createElement(Wait, { sign });
  };
}
