import { isFinished } from '@2048/core';
import { answerQuit, choose } from './menu.js';
import type { Options } from './options.js';
import { play } from './play.js';
import { pick } from './power-ups.js';
import { printable } from './screen.js';
import { pastWin, type Session } from './session.js';
import type { Words } from './words/english.js';

/** The session after a key, or after a line from a pipe. */
export async function press(
  before: Session,
  typed: string,
  options: Options,
  words: Words,
): Promise<Session> {
  // A Chinese keyboard may type full-width letters and digits.
  const key = typed.normalize('NFKC').toLowerCase();
  const session = { ...before, notice: '', isQuitting: false };
  if (before.isQuitting) return answerQuit(session, key, options, words);
  const game = session.screen === 'board' ? session.game : null;

  if (game && session.picking) return { ...session, ...pick(game, session.picking, key, words) };
  const change = game && play(game, key, words);
  if (change) return { ...session, ...change };
  // On the board, the menu's keys work only once the game is over, so a stray one cannot end it.
  const chosen =
    !game || isFinished(pastWin(game)) ? await choose(session, key, options, words) : null;
  return chosen ?? { ...session, notice: words.unknownKey(printable(typed)) };
}
