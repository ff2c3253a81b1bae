import type { Tune } from './tunes.js';

/** The gain of the loudest note at full volume, which leaves room for notes to overlap. */
const PEAK = 0.2;
const ATTACK_S = 0.008;
const NOTE_GAP_S = 0.1;
/** A held key moves about thirty times a second. It is heard at most ten times, and more softly. */
const LEAST_GAP_MS = 100;
const HURRIED_MS = 200;
/** Longer than any tune. A running context keeps the device's audio awake, even in silence. */
const REST_AFTER_MS = 2000;

export interface Speaker {
  /** Call it in a gesture of the player's, the only time when a browser lets sound begin. */
  wake(): void;
  /** Returns false if the tune was dropped, for coming too soon after the last. */
  play(tune: Tune, volume: number): boolean;
  close(): void;
}

function ring(
  context: AudioContext,
  pitch: number,
  gain: number,
  at: number,
  length: number,
): void {
  const tone = context.createOscillator();
  const envelope = context.createGain();
  tone.frequency.value = pitch;
  // A note that starts or stops at once would click.
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(gain, at + ATTACK_S);
  envelope.gain.exponentialRampToValueAtTime(gain / 1000, at + length);
  tone.connect(envelope);
  envelope.connect(context.destination);
  tone.start(at);
  tone.stop(at + length);
}

export function createSpeaker(): Speaker {
  let context: AudioContext | undefined;
  let last = { at: -Infinity, rank: 0 };
  let queuedAsleep = false;
  let restTimer: ReturnType<typeof setTimeout> | undefined;

  function wake(): void {
    if (typeof AudioContext === 'undefined') return;
    context ??= new AudioContext();
    // It rejects if the speaker closes first.
    context.resume().catch(() => {});
    clearTimeout(restTimer);
    restTimer = setTimeout(() => context?.suspend().catch(() => {}), REST_AFTER_MS);
  }

  function sound({ pitches, loudness, noteSeconds }: Tune, volume: number): void {
    wake();
    const asleep = context?.state !== 'running';
    // All that is queued while the context sleeps would sound at once when it wakes.
    if (!context || (asleep && queuedAsleep)) return;
    queuedAsleep = asleep;
    for (const [index, pitch] of pitches.entries()) {
      const at = context.currentTime + index * NOTE_GAP_S;
      ring(context, pitch, PEAK * loudness * volume, at, noteSeconds);
    }
  }

  return {
    wake,
    play(tune, volume) {
      const at = performance.now();
      const gap = at - last.at;
      if (gap < LEAST_GAP_MS && tune.rank <= last.rank) return false;
      last = { at, rank: tune.rank };
      if (volume > 0) sound(tune, gap < HURRIED_MS ? volume * 0.6 : volume);
      return true;
    },
    close() {
      clearTimeout(restTimer);
      void context?.close();
    },
  };
}
