import type { Game } from './game.js';

/** Why outside data could not be opened. */
export interface Refusal {
  /** Names the cause for programs. */
  readonly code: string;
  /** Names the cause for people, in English. */
  readonly message: string;
  /** The figures that the message quotes, for a translation to quote too. */
  readonly details: Readonly<Record<string, string | number>>;
}

/** A game from outside data, or the reason why there is none. */
export type Result =
  { readonly ok: true; readonly game: Game } | { readonly ok: false; readonly error: Refusal };

export function refuse(code: string, message: string, details: Refusal['details'] = {}): Result {
  return { ok: false, error: { code, message, details } };
}
