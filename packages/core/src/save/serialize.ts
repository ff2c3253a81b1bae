import type { Game } from '../history/game.js';
import { checksumOf } from './checksum.js';
import { writeV2 } from './v2.js';

/** The whole game as one line of JSON, which `parseGame` reads in this and every later release. */
export function serializeGame(game: Game): string {
  const save = writeV2(game);
  return JSON.stringify({ ...save, checksum: checksumOf(save) });
}
