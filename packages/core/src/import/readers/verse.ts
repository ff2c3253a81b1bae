import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Size } from '../../rules/board.js';
import type { Direction } from '../../rules/direction.js';
import type { RecordedMove, Replay } from '../reading.js';
import { damagedAt, Refused } from '../refusals.js';

/** How one of 2048verse's two formats spells a move and its new tile. */
interface Spelling {
  /** The digits of base 128, in order. */
  readonly digits: string;
  readonly recordLength: number;
  readonly unpack: (bits: number) => RecordedMove;
}

const HEADER = /^[\ufeff \t]*(\d\d?)x(\d\d?)-[^_\r\n]*_/m;
const OLDER_HEADER = /^[\ufeff \t]*replay[_:](?:([2-4])x([2-4]))?/m;
const OPENING_TILES = 2;

function characters(first: string, last: string): string {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  return String.fromCharCode(...Array.from({ length: to - from + 1 }, (_, index) => from + index));
}

function directionIn(order: readonly Direction[], bits: number): Direction {
  return order[bits & 3] ?? 'up';
}

const current = (): Spelling => ({
  digits: `${characters('0', '9')}${characters('a', 'z')}${characters('A', 'Z')}${characters('À', 'ÿ')}¤¾`,
  recordLength: 3,
  // The bits from 10 up hold the time that the move took.
  unpack: (bits) => ({
    direction: directionIn(['up', 'down', 'left', 'right'], bits),
    value: 2 << ((bits >> 2) & 3),
    col: (bits >> 4) & 7,
    row: (bits >> 7) & 7,
  }),
});

const older = (): Spelling => ({
  // Printable ASCII, and then what code page 850 has from 0x80.
  digits: `${characters(' ', '~')}ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒá`,
  recordLength: 1,
  unpack: (bits) => ({
    row: bits & 3,
    col: (bits >> 2) & 3,
    value: bits & 16 ? 4 : 2,
    direction: directionIn(['up', 'right', 'down', 'left'], bits >> 5),
  }),
});

/** Unpacks records, of which the first has the number `firstMove`. */
function* unpackAll(text: string, spelling: Spelling, firstMove: number): Generator<RecordedMove> {
  const { digits, recordLength, unpack } = spelling;
  for (let start = 0, move = firstMove; start < text.length; start += recordLength, move++) {
    let bits = 0;
    for (const character of text.slice(start, start + recordLength)) {
      const digit = digits.indexOf(character);
      if (digit < 0) throw damagedAt(move);
      bits = bits * 128 + digit;
    }
    if (start + recordLength > text.length) throw new Refused('cut-off-move', { move });
    yield unpack(bits);
  }
}

/** Lines with figures and no letter are a board, whose title only looked like a replay's start. */
function holdsBoard(text: string): boolean {
  return text.split(/[\r\n]/).filter((line) => /\d/.test(line) && !/\p{L}/u.test(line)).length > 1;
}

/** What follows the header, without the line ends or the code fence after it. Spaces stay. */
function recordsAfter(header: RegExpExecArray): string {
  const rest = header.input.slice(header.index + header[0].length).normalize();
  const end = rest.search(/[\r\n]|$/);
  const after = rest.slice(end);
  if (HEADER.test(after) || OLDER_HEADER.test(after)) throw new Refused('several-boards');
  // A further line may hold more records. Its line end is kept, to be refused as a foreign character.
  return /^(?:```)?$/.test(after.trim()) ? rest.slice(0, end) : rest;
}

function replayOf(size: Size, records: string, spelling: Spelling): Replay {
  const split = OPENING_TILES * spelling.recordLength;
  if (records.length < split) throw new Refused('cut-off');
  return {
    start: size,
    opening: [...unpackAll(records.slice(0, split), spelling, 1 - OPENING_TILES)],
    moves: unpackAll(records.slice(split), spelling, 1),
  };
}

/** Reads 2048verse's replay: `4x4-1_`, then three characters a move. */
function readCurrent(text: string): Replay | null {
  const header = HEADER.exec(text);
  if (!header || holdsBoard(text)) return null;
  const size = { rows: Number(header[1]), cols: Number(header[2]) };
  return replayOf(size, recordsAfter(header).trimEnd(), current());
}

/** Reads 2048verse's older replay: `replay_`, then one character a move, which may be a space. */
function readOlder(text: string): Replay | null {
  const header = OLDER_HEADER.exec(text);
  if (!header || holdsBoard(text)) return null;
  const size = { rows: Number(header[1] ?? 4), cols: Number(header[2] ?? 4) };
  const records = recordsAfter(header);
  // A last space is a move if it can be played, and otherwise an editor's padding.
  return {
    ...replayOf(size, records, older()),
    sureMoves: records.trimEnd().length - OPENING_TILES,
  };
}

/** Reads either replay. Their files may be Latin-1, whose accented letters are not valid UTF-8. */
export function readVerse(text: string, bytes?: Uint8Array): Replay | null {
  const own = bytes && text.includes('\ufffd') ? legacyHookDecode(bytes, 'latin1') : text;
  return readCurrent(own) ?? readOlder(own);
}
