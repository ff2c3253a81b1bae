import type { Game } from '@2048/core';

/** A few notes, one after another, and the vibration that goes with them. */
export interface Tune {
  /** In hertz. */
  readonly pitches: readonly number[];
  /** From 0 to 1. */
  readonly loudness: number;
  /** How long each note rings. */
  readonly noteSeconds: number;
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

/** Notes as steps of the scale from middle C. A tune of rank 0 is played softly. */
function phrase(steps: number[], rest: Pick<Tune, 'rank' | 'noteSeconds' | 'buzz'>): Tune {
  return { pitches: steps.map(pitchOf), loudness: rest.rank > 0 ? 1 : 0.4, ...rest };
}

const UNDO = phrase([0, -2], { rank: 0, noteSeconds: 0.08 });
const SLIDE = phrase([-2], { rank: 0, noteSeconds: 0.06 });
const SWAP = phrase([3, 5], { rank: 1, noteSeconds: 0.15, buzz: [10] });
const REMOVE = phrase([5, 0], { rank: 1, noteSeconds: 0.15, buzz: [10] });
const WIN = phrase([5, 7, 8, 10], { rank: Infinity, noteSeconds: 0.6, buzz: [30, 60, 30, 60, 60] });
const OVER = phrase([3, 2, 0, -2], { rank: Infinity, noteSeconds: 0.5, buzz: [80] });

/** What a change sounds like. Most that are not a turn are silent. */
export function tuneOf(before: Game, cause: string, { state }: Game): Tune | undefined {
  if (cause === 'undo') return UNDO;
  if (!['move', 'redo', 'swap', 'remove', 'end'].includes(cause)) return undefined;
  if (cause === 'move' && state.won && !before.state.won) return WIN;
  if (state.over) return OVER;
  if (cause === 'swap') return SWAP;
  if (cause === 'remove') return REMOVE;

  const largest = Math.max(0, ...(state.lastMove?.merges.map(({ tile }) => tile.value) ?? []));
  if (!largest) return SLIDE;
  const step = Math.min(Math.log2(largest) - 2, TOP_STEP);
  return phrase([step], { rank: step + 1, noteSeconds: 0.25, buzz: [10] });
}
