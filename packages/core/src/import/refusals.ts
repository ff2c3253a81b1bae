import { refuse, type Refusal, type RefusalCode, type Result } from '../result.js';

type ImportCode = Exclude<RefusalCode, 'not-a-save' | 'newer-version'>;

const MESSAGES: Record<ImportCode, string> = {
  damaged: 'This save is damaged.',
  'cut-off': 'This save is cut off: part of it is missing.',
  'too-large': 'This is too large to be a game: the limit is 1 MB.',
  'too-deep': 'This is nested too deeply to be a game.',
  'not-text': 'This is not a text file.',
  'no-board': 'No board or saved game was found.',
  'several-boards': 'There seems to be more than one board. Keep only one.',
  'not-square': 'The count of numbers, {count}, makes no square board. A 4×4 board needs 16.',
  ragged: 'The rows differ in length: row {row} has {count} where {expected} cells are expected.',
  'unclear-edges': 'It is unclear which blank rows or columns are part of the board. Fill in 0s.',
  'bad-size': 'The board is {rows}×{cols}, but each side must be from 2 to 10.',
  'wrong-size': 'The save says that its board is {rows}×{cols}, but its rows do not match.',
  'bad-tile':
    '"{value}", in row {row}, column {col}, is not a tile: a power of two from 2 to 2^101.',
  exponents:
    'These look like exponents ({value} in row {row}, column {col}). Tile values are expected: 2, 4, 8 and so on.',
  'no-tiles': 'The board has no tile.',
  'bad-score': 'The score, "{value}", is not a whole number of 0 or more.',
};

const QUOTE_LENGTH = 40;

/** Carries a refusal from deep in a reader up to `importGame`, which returns it. */
export class Refused extends Error {
  readonly result: Result;

  constructor(code: ImportCode, details: Refusal['details'] = {}) {
    super(MESSAGES[code].replace(/\{(\w+)\}/g, (_, name: string) => String(details[name])));
    this.result = refuse(code, this.message, details);
  }
}

/** Input made fit for a message: short, on one line, and with nothing that a terminal obeys. */
export function excerpt(text: string): string {
  const start = text.slice(0, QUOTE_LENGTH).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, '\ufffd');
  return text.length > QUOTE_LENGTH ? `${start}…` : start;
}
