import { Refused } from './refusals.js';

// Every browser and server runtime has it, but the language's own types do not.
declare const TextDecoder: new (encoding: string) => { decode(bytes: Uint8Array): string };

const MAX_LENGTH = 1_000_000;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, UTF-16 shows as a zero beside each ASCII character.
  const zerosAt = (parity: number): number =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (!bytes.includes(0)) return 'utf-8';
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.abs(even - odd) < bytes.length / 16) return 'utf-8';
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function decodeBytes(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  const isLegacy = encoding === 'utf-8' && !/[^\p{ASCII}\ufffd]/u.test(text);
  return isLegacy && text.includes('\ufffd') ? new TextDecoder('windows-1252').decode(bytes) : text;
}

/** The text of an input in UTF-8, UTF-16 or, failing those, Windows-1252. */
export function decode(input: string | Uint8Array | ArrayBuffer): string {
  const length = typeof input === 'string' ? input.length : input?.byteLength;
  if (typeof length !== 'number') throw new Refused('not-text');
  if (length > MAX_LENGTH) throw new Refused('too-large');
  const text = typeof input === 'string' ? input : decodeBytes(new Uint8Array(input));
  if (text.includes('\0')) throw new Refused('not-text');
  return text;
}
