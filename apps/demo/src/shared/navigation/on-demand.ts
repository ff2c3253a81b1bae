import { createElement, type ComponentType, type ReactNode } from 'react';
import { useAnswer } from './use-answer.js';

/** A component that is fetched when first shown. React's `lazy` would hold it back for 300 ms. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  let known: Awaited<ReturnType<typeof load>> | undefined;
  const remember = async (): ReturnType<typeof load> => (known = await load());

  return function OnDemand(props: Props): ReactNode {
    const loaded = useAnswer(remember, undefined) ?? known;
    return loaded && createElement(loaded.default, props);
  };
}
