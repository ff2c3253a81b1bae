import { useImperativeHandle, type ForwardedRef, type RefObject } from 'react';

/** Hands the host the element that a part also holds for itself. */
export function useForwardedRef<Target>(
  ref: ForwardedRef<Target>,
  own: RefObject<Target | null>,
): void {
  useImperativeHandle<Target | null, Target | null>(ref, () => own.current, [own]);
}
