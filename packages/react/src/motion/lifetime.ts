// A browser wakes its main thread for several frames as an animation runs out. So ours are made far too
// long, hold their last keyframe, and are ended by a timer or by the next move.

/** A frame at 60 Hz, and the time to render a move. */
const RECENT_MS = 30;

/**
 * Counts the animations from the last frame, so that the next one shows them under way. If that frame
 * is long past, as on a slow device or an idle Firefox, they are left to begin when they are first drawn.
 */
export function beginEarly(animations: readonly Animation[]): void {
  const lastFrame = Number(animations[0]?.timeline?.currentTime);
  if (Math.abs(performance.now() - lastFrame) < RECENT_MS)
    for (const animation of animations) animation.startTime = lastFrame;
}

/** An animation that is only cancelled stays on its element, and slows each restyling until it is collected. */
export function discard(animation: Animation): void {
  animation.cancel();
  animation.effect = null;
}

/** Finished first, so that a host which awaits the page's animations gets no rejection. */
export function end(animation: Animation): void {
  animation.finish();
  discard(animation);
}

/** Ends an animation after a time, unless the returned function cancels it first. */
export function playFor(ms: number, animation: Animation): () => void {
  beginEarly([animation]);
  const timer = setTimeout(() => end(animation), ms);
  return () => {
    clearTimeout(timer);
    discard(animation);
  };
}
