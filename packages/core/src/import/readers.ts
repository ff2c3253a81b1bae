import { readCppSave } from './readers/cpp-save.js';
import { readGnome } from './readers/gnome.js';
import { readHex } from './readers/hex.js';
import { readList } from './readers/list.js';
import { readNestedList } from './readers/nested-list.js';
import { readObject } from './readers/object.js';
import { readOwnSave } from './readers/own-save.js';
import { readRows } from './readers/rows.js';
import { readOlderVerse, readVerse } from './readers/verse.js';
import type { Reading } from './reading.js';
import { Refused } from './refusals.js';
import { readLines } from './text/lines.js';
import { tidy } from './text/tidy.js';

/** Gives null for another format's input, and throws a refusal for a faulty one of its own. */
type Reader<Input> = (input: Input) => Reading | null;

function firstOf<Input>(input: Input, readers: readonly Reader<Input>[]): Reading | null {
  for (const read of readers) {
    const reading = read(input);
    if (reading) return reading;
  }
  return null;
}

/** Offers a text to each reader in turn: as it is, then tidied, then as lines of cells. */
export function readText(text: string): Reading {
  if (text.includes('\0')) throw new Refused('not-text');
  const exact = firstOf(text, [readOwnSave, readVerse, readOlderVerse]);
  if (exact) return exact;
  const plain = tidy(text);
  const reading =
    firstOf(plain, [readObject, readCppSave, readHex, readNestedList]) ??
    firstOf(readLines(plain), [readGnome, readList, readRows]);
  if (!reading) throw new Refused('no-board');
  return reading;
}
