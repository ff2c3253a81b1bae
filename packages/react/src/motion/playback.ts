import { animate } from 'framer-motion/dom/mini';
import type { Keyframes } from './keyframes.js';

// A browser wakes its main thread for several frames as an animation runs out. So ours hold their last
// keyframe far too long, and are ended by a timer or by the next move.
const HELD_BEATS = 100;

/** A frame at 60 Hz, and the time to render a move. */
const RECENT_MS = 30;

/** Exactly the curve on which the share of the way left is (1 − time)². */
const EASE_OUT = [1 / 3, 2 / 3, 2 / 3, 1] as const;

export type Playback = ReturnType<typeof animate>;

/** Animates an element's transform, until `end` or the playback's `cancel` is called. */
export function start(element: Element, keyframes: Keyframes, beatMs: number): Playback {
  const transforms = keyframes.map(([, transform]) => transform);
  // In a list, since framer-motion does not recognise a lone element of another window.
  const playback = animate(
    [element],
    { transform: [...transforms, ...transforms.slice(-1)] },
    {
      duration: (HELD_BEATS * beatMs) / 1000,
      times: [...keyframes.map(([beat]) => beat / HELD_BEATS), 1],
      ease: keyframes.map(([, , ease]) => ease ?? EASE_OUT),
    },
  );
  // framer-motion leaves a finished animation's last keyframe inline, where it would outweigh our CSS.
  void playback.then(() => element.toggleAttribute('style', false));
  return playback;
}

/**
 * Counts the new animations inside an element from the last frame, so that the next frame shows them under
 * way. Chromium also holds that frame back for as long as any animation waits for its start. If the last
 * frame is long past, as on a slow device or an idle Firefox, they are left to begin when first drawn.
 */
export function beginEarly(element: Element): void {
  const animations = element.getAnimations({ subtree: true });
  const lastFrame = Number(element.ownerDocument.timeline.currentTime);
  if (Math.abs(performance.now() - lastFrame) > RECENT_MS) return;
  for (const animation of animations)
    if (animation.playState === 'running') animation.startTime ??= lastFrame;
}

/** How much of its way a slide has left. To ask the browser would have it style each tile twice. */
export function shareLeft({ time, duration }: Playback): number {
  return Math.max(0, 1 - (time / duration) * HELD_BEATS) ** 2;
}

/** Completed first, so that a host which awaits the page's animations gets no rejection. */
export function end(playback: Playback): void {
  playback.complete();
  playback.cancel();
}
