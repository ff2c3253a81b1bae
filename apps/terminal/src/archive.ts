import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { formatBoard, importGame, serializeGame, toBoard } from '@2048/core';
import type { Game, ImportOptions, Result } from '@2048/core';

/** More than `importGame` takes, so that it refuses a huge file that was never read whole. */
const MAX_BYTES = 2 ** 21;

/** The system's code for a failed read or write, such as `ENOENT`. */
export function faultOf(error: unknown): string {
  if (error instanceof Error && 'code' in error) return String(error.code);
  throw error;
}

function withFile<T>(descriptor: number, work: (descriptor: number) => T): T {
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Throws if the file cannot be read. */
export function loadGame(path: string, options: ImportOptions): Result {
  // A pipe or a device could block for ever, and a save must not replace one.
  if (!fs.statSync(path).isFile()) throw Object.assign(new Error(path), { code: 'EISDIR' });
  const bytes = new Uint8Array(MAX_BYTES);
  const length = withFile(fs.openSync(path, 'r'), (file) => fs.readSync(file, bytes));
  return importGame(bytes.subarray(0, length), options);
}

/** Writes beside the file and renames, so that a crash leaves the old text or the new, whole. */
function writeAtomically(path: string, text: string, mode?: number): void {
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  const descriptor = fs.openSync(draft, 'wx', mode);
  try {
    withFile(descriptor, (file) => {
      fs.writeFileSync(file, text);
      if (mode !== undefined) fs.fchmodSync(file, mode);
      fs.fsyncSync(file);
    });
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** Copies a file under the first free backup name, and returns what it added to the name. */
function keepCopy(path: string): string {
  let suffix = '.bak';
  for (let count = 2; fs.existsSync(path + suffix); count++) suffix = `.bak${count}`;
  fs.copyFileSync(path, path + suffix, fs.constants.COPYFILE_EXCL);
  return suffix;
}

/**
 * Saves the board alone in a `.txt` file, and the whole game in any other. Throws if it cannot.
 * A file that holds something else is copied first, and the copy's suffix is returned.
 */
export function saveGame(path: string, game: Game): string | null {
  const text = /\.txt$/i.test(path)
    ? formatBoard(toBoard(game.state), 'list')
    : `${serializeGame(game)}\n`;
  const old = fs.statSync(path, { throwIfNoEntry: false });
  if (!old) {
    writeAtomically(path, text);
    return null;
  }
  // A rename would replace a read-only file, and a link in place of its target.
  fs.accessSync(path, fs.constants.W_OK);
  const isForeign = !loadGame(path, { seed: game.seed }).ok && old.size > 0;
  const suffix = isForeign ? keepCopy(path) : null;
  writeAtomically(fs.realpathSync(path), text, old.mode);
  return suffix;
}
