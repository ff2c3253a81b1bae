import {
  useEffect,
  useImperativeHandle,
  useInsertionEffect,
  useLayoutEffect,
  useRef,
  type ForwardedRef,
  type RefObject,
} from 'react';

/** `useLayoutEffect`, without React 18's warning on the server. */
export const useBeforePaint = typeof window === 'undefined' ? useEffect : useLayoutEffect;

/** The value from the latest render, for a listener that outlives renders. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useInsertionEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** Hands the host the element that a part also holds for itself. */
export function useForwardedRef<Target>(
  ref: ForwardedRef<Target>,
  own: RefObject<Target | null>,
): void {
  useImperativeHandle<Target | null, Target | null>(ref, () => own.current, [own]);
}
