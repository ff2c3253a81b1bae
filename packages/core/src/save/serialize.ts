import type { Game } from '../history/game.js';
import { keptTurns } from '../history/history.js';
import { createRules } from '../rules/rules.js';
import { givenTileOf } from '../rules/turn.js';
import { canonical, checksumOf } from './checksum.js';
import { writeV1, type SaveV1 } from './v1.js';
import { writeV2, type SaveV2 } from './v2.js';

/** The game in the oldest version that holds all of it, which the most releases can open. */
function write(game: Game): SaveV1 | SaveV2 {
  const turns = keptTurns(game.history);
  if (!game.ended && !(game.custom && turns.some(givenTileOf))) {
    const save = writeV1(game, turns);
    // A rule that a version does not name takes its default when the save is read.
    if (canonical(createRules(save.rules)) === canonical(game.state.rules)) return save;
  }
  return writeV2(game, turns);
}

/** The whole game as one line of JSON, which `parseGame` reads in this and every later release. */
export function serializeGame(game: Game): string {
  const save = write(game);
  return JSON.stringify({ ...save, checksum: checksumOf(save) });
}
