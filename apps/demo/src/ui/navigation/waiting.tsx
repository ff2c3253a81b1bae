// Waiting for what comes later: an answer, or the code of a screen or a panel.

import {
  createElement,
  useEffect,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';

/** A shorter wait shows nothing, since a stand-in would only flash. */
const PATIENCE_MS = 200;

/** What an asynchronous function gives for an input, once it has. A failure is thrown in render. */
export function useAnswer<Input, Answer>(
  ask: (input: Input) => Promise<Answer>,
  input: Input,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();

  useEffect(() => {
    let wanted = true;
    ask(input).then(
      (value) => wanted && setAnswer(value),
      (error: unknown) =>
        setAnswer(() => {
          throw error;
        }),
    );
    return () => {
      wanted = false;
    };
  }, [ask, input]);

  return answer;
}

/** Says that something is on its way. */
export function Loading({ children }: { children: string }): ReactElement {
  return <output className="loading">{children}</output>;
}

function Wait({ standIn }: { standIn: ComponentType }): ReactNode {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return slow && createElement(standIn);
}

/**
 * A component that is fetched when first shown. `standIn` is shown if it is slow to come.
 * React's `lazy` is not used, since Suspense holds even a quick answer back for 300 ms.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  standIn?: ComponentType,
): ComponentType<Props> {
  let known: Awaited<ReturnType<typeof load>> | undefined;
  const remember = async (): ReturnType<typeof load> => (known = await load());

  return function OnDemand(props: Props): ReactNode {
    const loaded = useAnswer(remember, undefined) ?? known;
    if (loaded) return createElement(loaded.default, props);
    return standIn && <Wait standIn={standIn} />;
  };
}
