import { fillIn } from '../fill-in.js';
import type { Draft, Refusal, RefusalCode, RefusalReason } from '../result.js';

export type Cause = Exclude<RefusalCode, 'not-a-save'> | RefusalReason;

const MESSAGES: Record<Cause, string> = {
  'newer-version': 'This save is in a newer format: version {version}.',
  damaged: 'This save is damaged.',
  'cut-off': 'This save is cut off: part of it is missing.',
  'too-large': 'This is too large to be a game: the limit is 1 MB.',
  'too-deep': 'This is nested too deeply to be a game.',
  'not-text': 'This is not a text file.',
  'no-board': 'No board or saved game was found.',
  'several-boards': 'There seems to be more than one board. Keep only one.',
  'not-square': 'The count of numbers, {count}, makes no square board. A 4×4 board needs 16.',
  ragged: 'The rows differ in length: row {row} has {count} where {expected} cells are expected.',
  'unclear-line': 'It is unclear whether line {line} is part of the board: "{value}".',
  'unclear-edges': 'It is unclear which cells are empty, from line {line} on. Write 0 in each.',
  'unclear-score': 'It is unclear whether line {line} gives the score: "{value}".',
  unsupported: 'This is a replay of {name}, which cannot be opened here.',
  'bad-size': 'The board is {rows}×{cols}, but each side must be from 2 to 10.',
  'wrong-size': 'The save says that its board is {rows}×{cols}, but its rows do not match.',
  'bad-tile':
    '"{value}", in row {row}, column {col}, is not a tile: a power of two from 2 to 2^101.',
  exponents:
    'These look like exponents ({value} in row {row}, column {col}). Tile values are expected: 2, 4, 8 and so on.',
  'no-tiles': 'The board has no tile.',
  'bad-score': 'The score, "{value}", is not a whole number of 0 or more.',
  'bad-move': 'This replay is damaged at move {move}.',
  'bad-opening': 'This replay is damaged in its opening tiles.',
  'cut-off-move': 'This replay is cut off at move {move}.',
  'export-too-large': 'This export is too large: the limit is 32 MB.',
  'second-board': 'A second board seems to begin at line {line}. Keep only one.',
};

const CODES: Record<RefusalReason, RefusalCode> = {
  'bad-move': 'damaged',
  'bad-opening': 'damaged',
  'cut-off-move': 'cut-off',
  'export-too-large': 'too-large',
  'second-board': 'several-boards',
};

const QUOTE_LENGTH = 40;

function isReason(cause: Cause): cause is RefusalReason {
  return cause in CODES;
}

/** Carries a refusal from deep in a reader up to `importGame`, which returns it. */
export class Refused extends Error {
  refusal: Refusal;

  constructor(cause: Cause, details: Refusal['details'] = {}) {
    super(fillIn(MESSAGES[cause], details));
    const names = isReason(cause) ? { code: CODES[cause], reason: cause } : { code: cause };
    this.refusal = { ...names, message: this.message, details };
  }

  withDraft(draft: Draft | undefined): this {
    if (draft) this.refusal = { ...this.refusal, draft };
    return this;
  }
}

/** The refusal of a replay at a move. The first move is 1, and the opening tiles come before it. */
export function damagedAt(move: number): Refused {
  return move < 1 ? new Refused('bad-opening') : new Refused('bad-move', { move });
}

/** Input made fit for a message: short, on one line, and with nothing that a terminal obeys. */
export function excerpt(text: string): string {
  const start = text.slice(0, QUOTE_LENGTH).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\ufffd');
  return text.length > QUOTE_LENGTH ? `${start}…` : start;
}
