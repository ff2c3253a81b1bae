import { ensureShallow } from './brackets.js';
import { readCppSave } from './readers/cpp-save.js';
import { readFigureSave } from './readers/figure-saves.js';
import { readHex } from './readers/hex.js';
import { readNestedList } from './readers/nested-list.js';
import { readObject } from './readers/object.js';
import { readOwnSave } from './readers/own-save.js';
import { readVerse } from './readers/verse.js';
import type { Position, Reading } from './reading.js';
import { excerpt, Refused } from './refusals.js';
import { accountFor } from './text/captions.js';
import { linesOf, readRows } from './text/rows.js';
import { LINE_END, tidy } from './text/tidy.js';

/** A text with more digits, signs and line ends than this is other data, and is refused unread. */
const MAX_SIGNS = 100_000;

function readPasted(text: string): Position {
  if (text.replace(/[\p{L} ]+/gu, '').length > MAX_SIGNS) throw new Refused('no-board');
  const code = readNestedList(text) ?? readHex(text);
  if (code) return accountFor(linesOf(code.rest), code);
  const lines = /\d/.test(text) ? linesOf(text) : [];
  const found = readFigureSave(lines) ?? readRows(lines);
  if (!found) throw new Refused('no-board');
  return found;
}

/** Adds to a doubt the line that it names, as it was written. */
function quoting(text: string, position: Position): Position {
  const { doubt } = position;
  const line = doubt && text.split(LINE_END)[doubt.line - 1];
  if (!doubt || line === undefined) return position;
  return { ...position, doubt: { ...doubt, value: excerpt(line.trim().replaceAll('\t', ' ')) } };
}

/**
 * Offers a text to the named formats, and then reads it as pasted text. A reader gives null for
 * what is not its own, and throws a refusal for a faulty input of its own.
 */
export function readText(text: string, bytes?: Uint8Array): Reading {
  if (text.includes('\0')) throw new Refused('not-text');
  if (/^\W{0,9}REPLAY_v\d\w*_/m.test(text)) throw new Refused('unsupported', { name: '2048-next' });
  const exact = readOwnSave(text) ?? readVerse(text, bytes);
  if (exact) return exact;
  const plain = tidy(text);
  ensureShallow(plain);
  return quoting(text, readObject(plain) ?? readCppSave(plain) ?? readPasted(plain));
}
