import { createGame, deriveGame, type Game } from '../history/game.js';
import type { GameOptions } from '../rules/opening.js';
import type { Result } from '../result.js';
import { claimsToBeSave, parseGame } from '../save/parse.js';
import { ensureShallow } from './brackets.js';
import { decode } from './decode.js';
import { readObject } from './object.js';
import { readPasted } from './pasted.js';
import { unquotings } from './quoted.js';
import { Refused } from './refusals.js';
import { boardOf } from './table.js';
import { tidy } from './tidy.js';

/** How play goes on from a board. One of our own saves brings its own seed and rules. */
export type ImportOptions = Pick<GameOptions, 'seed' | 'rules'>;

function openSave(text: string): Result | undefined {
  const results = unquotings(text).filter(claimsToBeSave).map(parseGame);
  return results.find(({ ok }) => ok) ?? results[0];
}

function openBoard(text: string, { seed, rules }: ImportOptions): Game {
  ensureShallow(text);
  const plain = tidy(text);
  const { table, score, paused } = readObject(plain) ?? readPasted(plain);
  const game = createGame({ seed, rules, score, board: boardOf(table) });
  return paused ? deriveGame({ ...game, playingOn: false }) : game;
}

/**
 * Opens one of our saves, the original game's or GNOME's, or a board as people paste it.
 * Throws only if an option is out of range: whatever is wrong with the input is a refusal.
 */
export function importGame(
  input: string | Uint8Array | ArrayBuffer,
  options: ImportOptions,
): Result {
  // A wrong option throws on every input, and not only on those that happen to need it.
  createGame({ seed: options.seed, rules: options.rules });
  try {
    const text = decode(input);
    return openSave(text) ?? { ok: true, game: openBoard(text, options) };
  } catch (error) {
    if (error instanceof Refused) return error.result;
    throw error;
  }
}
