import type { Position } from '../reading.js';
import { Refused } from '../refusals.js';
import { cellOfExponent, toSquare } from '../table.js';
import { bare } from '../text/cell.js';
import { captionedScore } from '../text/score.js';

/** A code, perhaps after a label. The label needs a letter that is no digit of a code. */
const CODE = /^(?:(?=[^:=]*[h-wyz])[a-z ]+[:=] *)?["']?(?:0x)?([\da-g]{9,32})(?:u?ll?|n)?["']?$/i;
const LINK = /2048verse\.com\/p\/(?:0x)?([\da-g]+)\/?(?:\?[a-z_]+=\S*)?(?=[.,!)>"']*(?:\s|$))/i;
/** The rest of a code of 16 digits, which a typo has cut to 9. */
const LOOSE_DIGITS = /(?:^|\s|x)[\da-g]{6,8}(?:\s|$)/i;

/** Reads a digit a cell, each an exponent, from the top left: alone, or in a 2048verse link. */
export function readHex(text: string): Position | null {
  const lines = text.split('\n').map(bare);
  const codeIn = (line: string): string | undefined => (LINK.exec(line) ?? CODE.exec(line))?.[1];
  const [code, ...others] = new Set(lines.flatMap((line) => codeIn(line) ?? []));
  const captions = lines.filter((line) => !codeIn(line));
  // Where other lines hold bare figures, the text is a board, and this number is no code.
  if (!code || captions.some((line) => /\d/.test(line) && !/\p{L}/u.test(line))) return null;
  if (others.length > 0) {
    // Several powers of two are a list of very large tiles.
    if (/^\d+$/.test(code) && Number.isInteger(Math.log2(Number(code)))) return null;
    throw new Refused('several-boards');
  }
  if (code.length === 9 && LOOSE_DIGITS.test(text)) return null;
  if (code.length !== 9 && code.length !== 16)
    throw new Refused('not-square', { count: code.length });
  const cells = Array.from(code, (digit) => cellOfExponent(parseInt(digit, 17)));
  return { table: toSquare(cells), score: captionedScore(captions.join('\n')) };
}
