import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, isAbsolute, sep } from 'node:path';
import { formatBoard, importGame, parseGame, serializeGame, toBoard } from '@2048/core';
import type { Game, ImportOptions, Result } from '@2048/core';

/** More than `importGame` takes, so that it refuses a huge file that was never read whole. */
const MAX_BYTES = 2 ** 26;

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

function readBytes(path: string): Buffer {
  // A pipe or a device could block for ever, and a save must not replace one.
  if (!fs.statSync(path).isFile()) throw Object.assign(new Error(path), { code: 'EISDIR' });
  const bytes = Buffer.alloc(MAX_BYTES);
  const length = withFile(fs.openSync(path, 'r'), (file) => fs.readSync(file, bytes));
  return bytes.subarray(0, length);
}

/** Throws if the file cannot be read. */
export function loadGame(path: string, options: ImportOptions): Result {
  return importGame(readBytes(path), options);
}

/** Writes beside the file and renames, so that a crash leaves the old text or the new, whole. */
function writeAtomically(path: string, text: string, mode?: number): void {
  const draft = `${dirname(path)}${sep}.${randomUUID()}.tmp`;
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

/** The file that a path names, at the end of any symbolic links. It need not exist yet. */
function followLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  const target = fs.readlinkSync(path);
  // Not `join`, which would cancel a `..` against a folder that may itself be a link.
  return followLinks(isAbsolute(target) ? target : dirname(path) + sep + target);
}

/** The board alone for a `.txt` file, unless its tiles are too large to be read back from that. */
function textFor(path: string, game: Game): string {
  const board = formatBoard(toBoard(game.state), 'list');
  const isEnough = /\.txt$/i.test(path) && importGame(board, { seed: 0 }).ok;
  return isEnough ? board : `${serializeGame(game)}\n`;
}

/** A text may take the place of a bare board, and a full save that of another. All else is kept. */
function needsCopy(old: Buffer, text: string): boolean {
  if (old.length === 0 || (parseGame(text).ok && parseGame(old.toString()).ok)) return false;
  const held = importGame(old, { seed: 0 });
  return !held.ok || held.game.length > 0 || held.notice !== undefined;
}

/**
 * Saves the board alone in a `.txt` file, and the whole game in any other. Throws if it cannot.
 * A file that holds something else is copied first, and the copy's suffix is returned.
 */
export function saveGame(path: string, game: Game): string | null {
  const text = textFor(path, game);
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // A rename would replace a read-only file, and a link in place of its target.
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const suffix = old && needsCopy(readBytes(path), text) ? keepCopy(path) : null;
  writeAtomically(followLinks(path), text, old?.mode);
  return suffix;
}
