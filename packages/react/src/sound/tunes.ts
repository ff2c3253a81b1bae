import type { Game } from '@2048/core';

/** A few notes, one after another, and the vibration that goes with them. */
export interface Tune {
  /** In hertz. */
  readonly pitches: readonly number[];
  /** From 0 to 1. */
  readonly loudness: number;
  /** How long each note rings, in seconds. */
  readonly ring: number;
  /** Milliseconds on, off, on and so forth. */
  readonly buzz?: number[];
  /** In fast play, a tune is dropped unless it outranks the one just played. */
  readonly rank: number;
}

/** Pentatonic, so that notes which overlap never clash. In semitones. */
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;
/** Three octaves up, which is the 131072 tile. Higher would be shrill. */
const TOP_STEP = 15;

function pitchOf(step: number): number {
  const octave = Math.floor(step / SCALE.length);
  const semitones = SCALE[step - octave * SCALE.length] ?? 0;
  return MIDDLE_C * 2 ** (octave + semitones / 12);
}

function phrase(steps: number[], rank: number, ring: number, buzz?: number[]): Tune {
  return { pitches: steps.map(pitchOf), loudness: rank > 0 ? 1 : 0.4, ring, buzz, rank };
}

/** What a change sounds like. Most that are not a turn are silent. */
export function tuneOf(before: Game, cause: string, { state }: Game): Tune | undefined {
  if (cause === 'undo') return phrase([0, -2], 0, 0.08);
  if (!['move', 'redo', 'swap', 'remove', 'end'].includes(cause)) return undefined;
  if (cause === 'move' && state.won && !before.state.won)
    return phrase([5, 7, 8, 10], Infinity, 0.6, [30, 60, 30, 60, 60]);
  if (state.over) return phrase([3, 2, 0, -2], Infinity, 0.5, [80]);
  if (cause === 'swap') return phrase([3, 5], 1, 0.15, [10]);
  if (cause === 'remove') return phrase([5, 0], 1, 0.15, [10]);

  const largest = Math.max(0, ...(state.lastMove?.merges.map(({ tile }) => tile.value) ?? []));
  if (!largest) return phrase([-2], 0, 0.06);
  const step = Math.min(Math.log2(largest) - 2, TOP_STEP);
  return phrase([step], step + 1, 0.25, [10]);
}
