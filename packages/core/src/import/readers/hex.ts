import type { Doubt, Excerpted } from '../reading.js';
import { bare } from '../text/cell.js';

const LINK = /2048verse\.com\/p\/(?:0x)?([\da-z]+)\/?(?:\?[a-z_]+=\S*)?(?=[.,!)>"']*(?:\s|$))/i;
const CODE = /^(?:([^:=\d]{1,40})[:=] *)?["']?(0x)?([\da-h]{9,100}?)(?:u?ll?|n)?["']?$/i;

function codeIn(line: string): string | undefined {
  return LINK.exec(line)?.[1] ?? CODE.exec(bare(line))?.[3];
}

/** Whether a code cannot well be an order number, a card number or a hash. */
function isSure(code: string, line: string, rest: string): boolean {
  if (LINK.test(line)) return true;
  const [, label, prefix] = CODE.exec(bare(line)) ?? [];
  if (code.length > 16) return false;
  if (label) return /board|position|hex/i.test(label) || (code.length === 16 && Boolean(prefix));
  const hasOtherWords = /\p{L}/u.test(rest.replace(/^(?:.*score.*|```.*)$/gim, ''));
  return !hasOtherWords || (code.length === 16 && code.includes('0'));
}

/** Reads a digit a cell, each an exponent, from the top left: alone, or in a 2048verse link. */
export function readHex(text: string): Excerpted | null {
  const lines = text.split('\n');
  const codes = lines.map(codeIn);
  const index = codes.findIndex(Boolean);
  const code = codes[index];
  if (!code) return null;
  const rest = lines.map((line, at) => (codes[at] ? '' : line)).join('\n');
  const other = codes.findIndex((each) => each && each !== code);
  // Among bare figures, or other powers of two, this number is a tile or an id.
  const isTile = other >= 0 && /^\d+$/.test(code) && Number.isInteger(Math.log2(Number(code)));
  if (isTile || rest.split('\n').some((line) => /\d/.test(line) && !/\p{L}/u.test(line)))
    return null;

  const table = [Array.from(code, (digit) => String(digit === '0' ? 0 : 2 ** parseInt(digit, 36)))];
  const doubt: Doubt =
    other < 0
      ? { cause: 'unclear-line', line: index + 1 }
      : { cause: 'second-board', line: other + 1 };
  return other < 0 && isSure(code, lines[index] ?? '', rest)
    ? { table, rest }
    : { table, rest, doubt };
}
