import { directions, type Direction } from '../../rules/direction.js';
import { claimsToBeSave } from '../../save/parse.js';
import type { Placement, Position, RecordedMove, Replay, Work } from '../reading.js';
import { damagedAt, Refused } from '../refusals.js';
import { endOfObject } from '../brackets.js';
import { bare } from '../text/cell.js';
import { readScore, squared } from '../position.js';

const TYPE = 'org.andstatus.game2048:GameRecord:';
const LATEST_VERSION = 2;
/** What may stand before an object: spaces, a comma, or the fence of a block of code. */
const GAP = /^[\s,]*(?:```[a-z]*\s*)?/;
/** An object that is still open after so many characters has lost its end. */
const MAX_OBJECT_LENGTH = 500_000;
/** How much is read between two pauses: a few milliseconds' work. */
export const PIECE_LENGTH: number = 2 ** 18;

/** The game so far, as the half-moves are read one by one. */
interface Log {
  header?: unknown;
  start?: Position;
  opening: Placement[];
  readonly moves: RecordedMove[];
  /** The player's half of a move whose new tile is still to come. */
  direction?: Direction;
  /** A half-move was one that the app's settings allow and our rules do not. */
  isForeign: boolean;
  halfMoves: number;
}

/** Whether a text, of which this is the start, is an export of andstatus/game2048. */
export function isAndstatus(head: string): boolean {
  // The type comes last in the header, and version 1 may put all of its moves before that.
  const isMarked = head.includes(`"${TYPE}`) || /"playersMoves"\s*:\s*\[/.test(head);
  return isMarked && head.replace(GAP, '').startsWith('{') && !claimsToBeSave(head);
}

function field(object: unknown, name: string): unknown {
  return typeof object === 'object' && object ? Reflect.get(object, name) : undefined;
}

/** A whole number, or NaN, which no check lets pass. */
function integer(value: unknown): number {
  return Number.isInteger(value) ? Number(value) : NaN;
}

function positionOf(board: unknown): Position | undefined {
  const pieces = field(board, 'pieces');
  if (!Array.isArray(pieces)) return undefined;
  const cellOf = (piece: unknown): string =>
    integer(piece) >= 0
      ? (piece ? 2 ** integer(piece) : 0).toExponential()
      : JSON.stringify([piece]);
  const score = readScore(bare(JSON.stringify(field(board, 'score') ?? 0)));
  return { table: squared([pieces.map(cellOf)]), score };
}

function placementOf(tile: unknown): Placement {
  const square = field(tile, 'square');
  return {
    row: integer(field(square, 'y')),
    col: integer(field(square, 'x')),
    value: 2 ** integer(field(tile, 'piece')),
  };
}

/** Whether a tile that one merge made is taken into another. */
function mergesTwice(steps: readonly unknown[]): boolean {
  const made = new Set<string>();
  const nameOf = (tile: unknown): string => Object.values(placementOf(tile)).join();
  for (const step of steps) {
    const merged = field(step, 'merged');
    if (!merged) continue;
    if (['first', 'second'].some((key) => made.has(nameOf(field(step, key))))) return true;
    made.add(nameOf(merged));
  }
  return false;
}

/** The number of the move that is being read, or 0 in the opening. */
function moveInHand({ start, opening, moves }: Log): number {
  return start || opening.length > 0 ? moves.length + 1 : 0;
}

function addHalfMove(log: Log, halfMove: unknown): void {
  const move = moveInHand(log);
  const steps = field(halfMove, 'moves');
  if (!Array.isArray(steps)) throw damagedAt(move);
  log.halfMoves++;
  // The rest cannot be replayed, and need not alternate as our moves do.
  if (log.isForeign) return;

  const kind = field(halfMove, 'ply') ?? field(halfMove, 'moveEnum') ?? 'place';
  const direction = directions.find((name) => name === kind);
  const isOpening = log.moves.length === 0 && !log.direction;
  if (direction && !log.direction) {
    log.direction = direction;
    log.isForeign = steps.length === 0 || mergesTwice(steps);
  } else if (kind === 'load') {
    const boards = isOpening ? Object.values(steps[0] ?? {}) : [];
    const start = boards.map(positionOf).find(Boolean);
    if (start) Object.assign(log, { start, opening: [] });
    else log.isForeign = true;
  } else if (kind === 'place' && steps.length > 0 && isOpening) {
    log.opening.push(...steps.map((step) => placementOf(field(step, 'first'))));
  } else if (kind === 'place' && steps.length === 1 && log.direction) {
    log.moves.push({ direction: log.direction, ...placementOf(field(steps[0], 'first')) });
    log.direction = undefined;
  } else {
    throw damagedAt(move);
  }
}

function addObject(log: Log, json: string): void {
  let object: unknown;
  try {
    object = JSON.parse(json);
  } catch {
    throw json.includes(TYPE) ? new Refused('damaged') : damagedAt(moveInHand(log));
  }
  if (field(object, 'type') === undefined) addHalfMove(log, object);
  else if (log.header) throw new Refused('several-boards');
  else log.header = object;
}

/** Cuts the text into its objects, with a pause after each piece. */
function* readObjects(whole: string, log: Log): Work<void> {
  let text = '';
  // Version 1 may hold its half-moves in a list inside the header, which waits for the list's end.
  let headerStart: string | undefined;
  for (let start = 0; start < whole.length; start += PIECE_LENGTH) {
    text += whole.slice(start, start + PIECE_LENGTH);
    if (headerStart === undefined) {
      headerStart = /^[^]*?"playersMoves"\s*:\s*\[/.exec(text)?.[0] ?? '';
      text = text.slice(headerStart.length);
    }
    while ((text = text.replace(GAP, ''))) {
      if (text.startsWith(']') && headerStart)
        [text, headerStart] = [headerStart.replace(GAP, '') + text, ''];
      const end = endOfObject(text, 0);
      const isLost = !text.startsWith('{') || (end < 0 && text.length > MAX_OBJECT_LENGTH);
      if (isLost) throw damagedAt(moveInHand(log));
      if (end < 0) break;
      addObject(log, text.slice(0, end));
      text = text.slice(end);
    }
    yield;
  }
  if (!text && !headerStart) return;
  const move = moveInHand(log);
  // An object that has lost a brace swallows those after it.
  if (/\}\s*\{|"moves"[^]*"moves"/.test(text)) throw damagedAt(move);
  throw move > 0 ? new Refused('cut-off-move', { move }) : new Refused('cut-off');
}

/** Reads an export of andstatus/game2048: a header, and an object for each half-move. */
export function* readAndstatus(text: string): Work<Replay> {
  const log: Log = { opening: [], moves: [], isForeign: false, halfMoves: 0 };
  yield* readObjects(text, log);
  const { header, start, opening, moves, halfMoves } = log;
  const version = Number(String(field(header, 'type')).replace(TYPE, ''));
  if (version > LATEST_VERSION) throw new Refused('newer-version', { version });
  const board = field(header, 'finalBoard');
  const final = positionOf(board);
  if (!final) throw new Refused('damaged');

  const side = final.table.length;
  const isWhole = halfMoves >= integer(field(board, 'plyNumber') ?? field(board, 'moveNumber'));
  // With no opening there is nothing to replay from.
  const isForeign = log.isForeign || moveInHand(log) === 0;
  return {
    start: start ?? { rows: side, cols: side },
    opening,
    moves,
    ending: { ...final, isWhole, isForeign },
  };
}
