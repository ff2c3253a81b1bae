import type { Game } from './history/game.js';
import type { Board } from './rules/board.js';

/** Every cause of a refusal. docs/imports.md lists the details that each one comes with. */
export type RefusalCode =
  | 'not-a-save'
  | 'newer-version'
  | 'damaged'
  | 'cut-off'
  | 'too-large'
  | 'too-deep'
  | 'not-text'
  | 'no-board'
  | 'several-boards'
  | 'not-square'
  | 'ragged'
  | 'unclear-line'
  | 'unclear-edges'
  | 'unclear-score'
  | 'unsupported'
  | 'bad-size'
  | 'wrong-size'
  | 'bad-tile'
  | 'exponents'
  | 'no-tiles'
  | 'bad-score';

/** A finer cause than a code gives. A later release may add more. */
export type RefusalReason =
  'bad-move' | 'bad-opening' | 'cut-off-move' | 'export-too-large' | 'second-board';

/** The best reading of a text that was refused, for a person to check. It has at least one tile. */
export interface Draft {
  readonly board: Board;
  readonly score?: number;
}

/** Why outside data could not be opened. */
export interface Refusal<Code extends string = RefusalCode> {
  /** Names the cause for programs. */
  readonly code: Code;
  /** Narrows the code, where the message says more than the code does. */
  readonly reason?: RefusalReason;
  /** Names the cause for people, in English. */
  readonly message: string;
  /** The figures that the message quotes, for a translation to quote too. */
  readonly details: Readonly<Record<string, string | number>>;
  readonly draft?: Draft;
}

/** What a player should be told about a game that did open. */
export interface ImportNotice {
  /** `final-board`: the moves of a replay could not be played, so only its last board is here. */
  readonly code: 'final-board';
  /** In English. */
  readonly message: string;
}

/** A game from outside data, or the reason why there is none. */
export type Result<Code extends string = RefusalCode> =
  | { readonly ok: true; readonly game: Game; readonly notice?: ImportNotice }
  | { readonly ok: false; readonly error: Refusal<Code> };

export function refuse<Code extends string>(
  code: Code,
  message: string,
  details: Refusal['details'] = {},
): Result<Code> {
  return { ok: false, error: { code, message, details } };
}
