// Waiting for what comes later: a moment, an answer, or the code of a screen or a panel.

import {
  useEffect,
  useEffectEvent,
  useState,
  type ComponentType,
  type ReactElement,
  type ReactNode,
} from 'react';
import { ErrorBoundary } from 'react-error-boundary';

/** A shorter wait shows nothing, since a stand-in would only flash. */
const PATIENCE_MS = 200;

/** Calls `act` once `subject` has stayed the same for `ms`, unless it is undefined or false. */
export function useTimeout(subject: unknown, ms: number, act: () => void): void {
  const onTime = useEffectEvent(act);
  useEffect(() => {
    if (subject === undefined || subject === false) return undefined;
    const timer = setTimeout(() => onTime(), ms);
    return () => clearTimeout(timer);
  }, [subject, ms]);
}

/** What `ask` gives for an input. The last answer stays until the next comes. A failure is thrown in render. */
export function useAnswer<Input, Answer>(
  ask: (input: Input, signal: AbortSignal) => Promise<Answer>,
  input: Input,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  const askNow = useEffectEvent(ask);

  useEffect(() => {
    const asking = new AbortController();
    const settle = (outcome: () => Answer): unknown => asking.signal.aborted || setAnswer(outcome);
    askNow(input, asking.signal).then(
      (value) => settle(() => value),
      (error: unknown) =>
        settle(() => {
          throw error;
        }),
    );
    return () => asking.abort();
  }, [input]);

  return answer;
}

/** Says that something is on its way. */
export function Loading({ children }: { children: string }): ReactElement {
  return <output className="loading">{children}</output>;
}

type Load<Props> = () => Promise<{ default: ComponentType<Props> }>;

/**
 * A component that is fetched when first shown. `StandIn` is shown if it is slow to come.
 * React's `lazy` is not used, since Suspense holds even a quick answer back for 300 ms.
 */
export function onDemand<Props extends object>(
  load: Load<Props>,
  StandIn?: ComponentType,
): ComponentType<Props> {
  let known: Awaited<ReturnType<Load<Props>>> | undefined;

  return function OnDemand(props: Props): ReactNode {
    const loaded = useAnswer(async () => (known = await load()), undefined) ?? known;
    const [isSlow, setSlow] = useState(false);
    useTimeout(!loaded, PATIENCE_MS, () => setSlow(true));
    return loaded ? <loaded.default {...props} /> : isSlow && StandIn && <StandIn />;
  };
}

/** The same for a part that its screen can do without. If it cannot be fetched, `fallback` is shown. */
export function optional<Props extends object>(
  load: Load<Props>,
  fallback: ReactNode = null,
): ComponentType<Props> {
  const Part = onDemand(load);
  return (props) => (
    <ErrorBoundary fallback={fallback}>
      <Part {...props} />
    </ErrorBoundary>
  );
}
