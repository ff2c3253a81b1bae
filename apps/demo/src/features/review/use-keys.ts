import { useEffect, useEffectEvent } from 'react';
import { momentBeyond, type Moment } from './moments.js';
import type { Viewer } from './viewer.js';

function actionOf(
  { key, target }: KeyboardEvent,
  viewer: Viewer,
  moments: readonly Moment[],
  trying: boolean,
): (() => void) | undefined {
  if (key === 'Escape') return () => viewer.setTrying(false);
  // The board has the arrows while the player is choosing, and the slider has keys of its own.
  if (trying || (target instanceof HTMLInputElement && key !== ' ')) return undefined;
  const { position } = viewer.game;
  const goRound = (way: 'next' | 'previous'): void =>
    viewer.goTo(momentBeyond(moments, position, way)?.position ?? position);
  return {
    ' ': target instanceof HTMLButtonElement ? undefined : viewer.toggle,
    ArrowLeft: () => viewer.stepBy(-1),
    ArrowRight: () => viewer.stepBy(1),
    ArrowUp: () => goRound('previous'),
    ArrowDown: () => goRound('next'),
    Home: () => viewer.goTo(0),
    End: () => viewer.goTo(Infinity),
  }[key];
}

/** Hears the page's keys, but for shortcuts, those behind a dialog and those that the board has taken. */
export function useKeys(viewer: Viewer, moments: readonly Moment[], trying: boolean): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { altKey, ctrlKey, metaKey, defaultPrevented } = event;
    if (altKey || ctrlKey || metaKey || defaultPrevented) return;
    const action =
      !document.querySelector('dialog[open]') && actionOf(event, viewer, moments, trying);
    if (!action) return;
    event.preventDefault();
    action();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
