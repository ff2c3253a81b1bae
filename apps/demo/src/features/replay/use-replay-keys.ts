import { useEffect, useEffectEvent } from 'react';
import type { Playback } from './use-playback.js';

/** Left and right step, and Space plays or pauses, unless a control has its own use for the key. */
export function useReplayKeys({ stepBy, toggle }: Playback): void {
  const onKey = useEffectEvent((event: KeyboardEvent): void => {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || document.querySelector('dialog[open]')) return;

    if (key === ' ' && !(target instanceof HTMLButtonElement)) toggle();
    else if (key === 'ArrowLeft') stepBy(-1);
    else if (key === 'ArrowRight') stepBy(1);
    else return;
    event.preventDefault();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
