// Every browser and server runtime has it, but the language's own types do not.
declare const TextDecoder: new (encoding: string) => {
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
};

/** How much is decoded at a time: a few milliseconds' work. The first piece sets the encoding. */
export const PIECE_LENGTH: number = 2 ** 18;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (bytes.includes(0)) {
    // With no byte-order mark, UTF-16 shows as a zero beside each ASCII character.
    const lead = bytes.reduce((sum, byte, index) => (byte ? sum : sum + (index % 2 ? 1 : -1)), 0);
    if (Math.abs(lead) >= bytes.length / 16) return lead > 0 ? 'utf-16le' : 'utf-16be';
  }
  // Neither is clear-cut: some Latin-1 is valid UTF-8, and UTF-8 may be damaged. The majority wins.
  const text = new TextDecoder('utf-8').decode(bytes, { stream: true });
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  return count(/\ufffd/g) > count(/[\u0080-\ufffc]/g) ? 'windows-1252' : 'utf-8';
}

/** The text of an input in UTF-8, UTF-16 or Windows-1252, a piece at a time. */
export function* decode(input: string | Uint8Array): Generator<string, undefined> {
  if (typeof input === 'string') {
    for (let start = 0; start < input.length; start += PIECE_LENGTH) {
      yield input.slice(start, start + PIECE_LENGTH);
    }
    return;
  }
  const decoder = new TextDecoder(encodingOf(input.subarray(0, PIECE_LENGTH)));
  for (let start = 0; start < input.length; start += PIECE_LENGTH) {
    const end = start + PIECE_LENGTH;
    yield decoder.decode(input.subarray(start, end), { stream: end < input.length });
  }
}
