import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, isAbsolute, sep } from 'node:path';
import { arrayBuffer } from 'node:stream/consumers';
import {
  formatBoard,
  importFile,
  importGame,
  isFinished,
  parseGame,
  serializeGame,
  toBoard,
} from '@2048/core';
import type { Game, ImportOptions, Result } from '@2048/core';

/** The system's code for a failed read or write, such as `ENOENT`. */
export function errorCodeOf(error: unknown): string {
  if (error instanceof Error && 'code' in error) return String(error.code);
  throw error;
}

interface Loaded {
  readonly result: Result;
  /** Of the bytes that were read, to tell later whether the file has changed. */
  readonly digest: string;
}

function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Rejects if the file cannot be read. Of a file that is too large, only the start is read. */
export async function loadGame(path: string, options: ImportOptions): Promise<Loaded> {
  const stats = fs.statSync(path);
  // A pipe or a device could block for ever, and a save must not replace one.
  if (!stats.isFile()) throw Object.assign(new Error(path), { code: 'EISDIR' });
  let digest = '';
  const slice = (start: number, end: number): Pick<Blob, 'arrayBuffer'> => ({
    async arrayBuffer() {
      const bytes = await arrayBuffer(fs.createReadStream(path, { start, end: end - 1 }));
      digest = digestOf(new Uint8Array(bytes));
      return bytes;
    },
  });
  const result = await importFile({ size: stats.size, slice, ...slice(0, Infinity) }, options);
  return { result, digest };
}

/** Writes beside the file and renames, so that a crash leaves the old text or the new, whole. */
function writeAtomically(path: string, text: string, mode?: number): void {
  const temporary = `${dirname(path)}${sep}.${randomUUID()}.tmp`;
  const descriptor = fs.openSync(temporary, 'wx', mode);
  try {
    try {
      fs.writeFileSync(descriptor, text);
      if (mode !== undefined) fs.fchmodSync(descriptor, mode);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(temporary, path);
  } finally {
    fs.rmSync(temporary, { force: true });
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

/** Whether the file holds something that would be lost if this game's text replaced it. */
async function needsCopy(
  path: string,
  game: Game,
  text: string,
  knownDigest: string | null,
): Promise<boolean> {
  const { result, digest } = await loadGame(path, { seed: 0 });
  if (!result.ok || digest !== knownDigest) return fs.statSync(path).size > 0;
  const stored = result.game;
  const areFullSaves = parseGame(text).ok && parseGame(fs.readFileSync(path, 'utf8')).ok;
  if (!areFullSaves) return stored.length > 0 || result.notice !== undefined;
  // A longer, unfinished game would be replaced by another, as when Load is followed by New game.
  return stored.seed !== game.seed && stored.length > game.length && !isFinished(stored);
}

/**
 * Saves the board alone in a `.txt` file, and the whole game in any other. Rejects if it cannot.
 * `knownDigest` is of the file as this run last loaded or wrote it: any other content is copied first.
 */
export async function saveGame(
  path: string,
  game: Game,
  knownDigest: string | null,
): Promise<{ digest: string; copySuffix: string | null }> {
  const text = textFor(path, game);
  const old = fs.statSync(path, { throwIfNoEntry: false });
  // Left to itself, a rename would replace a read-only file, or a link instead of its target.
  if (old) fs.accessSync(path, fs.constants.W_OK);
  const copySuffix =
    old && (await needsCopy(path, game, text, knownDigest)) ? keepCopy(path) : null;
  writeAtomically(followLinks(path), text, old?.mode);
  return { digest: digestOf(text), copySuffix };
}
