import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { createGame } from '../history/game.js';
import type { Result } from '../result.js';
import type { ImportOptions } from './position.js';
import { readText } from './readers.js';
import { isAndstatus, PIECE_LENGTH, readAndstatus } from './readers/andstatus.js';
import type { Work } from './reading.js';
import { Refused } from './refusals.js';
import { validate } from './validate.js';

// Every browser and server runtime has it, but the language's own types do not.
declare const MessageChannel: new () => Record<
  'port1' | 'port2',
  { onmessage: () => void; postMessage(message: null): void; close(): void }
>;

/** As much of a `File` or a `Blob` as `importFile` needs. */
interface Bytes {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
  arrayBuffer(): Promise<ArrayBuffer>;
}

const MAX_SIZE = 1_000_000;
const MAX_EXPORT_SIZE = 32_000_000;

/** UTF-8, unless a byte-order mark says that it is UTF-16. */
function textOf(input: string | Uint8Array): string {
  return typeof input === 'string' ? input : legacyHookDecode(input, 'utf-8');
}

/** Whether the input is an andstatus export. Refuses it if it is too large for what it is. */
function admit(input: string | Uint8Array, size: number): boolean {
  const isExport = isAndstatus(textOf(input.slice(0, PIECE_LENGTH)));
  if (size <= (isExport ? MAX_EXPORT_SIZE : MAX_SIZE)) return isExport;
  throw new Refused(isExport ? 'export-too-large' : 'too-large');
}

function* open(given: string | Uint8Array | ArrayBuffer, options: ImportOptions): Work<Result> {
  if (typeof given !== 'string' && typeof given?.byteLength !== 'number') {
    throw new Refused('not-text');
  }
  const input = typeof given === 'string' ? given : new Uint8Array(given);
  const reading = admit(input, input.length)
    ? yield* readAndstatus(textOf(input))
    : readText(textOf(input), typeof input === 'string' ? undefined : input);
  return yield* validate(reading, options);
}

/** A wrong option throws on every input, and not only on those that happen to need it. */
function ensureOptions({ seed, rules }: ImportOptions): void {
  createGame({ seed, rules });
}

function refusedBy(error: unknown): Result {
  if (error instanceof Refused) return { ok: false, error: error.refusal };
  throw error;
}

/** Lets the page paint and take input. A timer would be slowed to a crawl in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Opens one of our saves, another game's save or replay, or a board as people paste it.
 * Throws only if an option is out of range: whatever is wrong with the input is a refusal.
 */
export function importGame(
  input: string | Uint8Array | ArrayBuffer,
  options: ImportOptions,
): Result {
  ensureOptions(options);
  try {
    const work = open(input, options);
    let step = work.next();
    while (!step.done) step = work.next();
    return step.value;
  } catch (error) {
    return refusedBy(error);
  }
}

/**
 * `importGame` for a `File` or a `Blob`. It pauses as it works, so that the page stays live, and
 * reads only the start of a file that is too large. Rejects if the file cannot be read.
 */
export async function importFile(file: Bytes, options: ImportOptions): Promise<Result> {
  ensureOptions(options);
  try {
    if (file.size > MAX_SIZE) {
      admit(new Uint8Array(await file.slice(0, PIECE_LENGTH).arrayBuffer()), file.size);
    }
    const work = open(await file.arrayBuffer(), options);
    let step = work.next();
    for (; !step.done; step = work.next()) await nextTask();
    return step.value;
  } catch (error) {
    return refusedBy(error);
  }
}
