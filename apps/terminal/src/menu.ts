import { randomUUID } from 'node:crypto';
import { createGame, isFinished, reduce, type Game, type ImportOptions } from '@2048/core';
import { errorCodeOf, loadGame, saveGame } from './files.js';
import type { Options } from './options.js';
import { pastWin, type Session } from './session.js';
import type { Words } from './words/english.js';

function gameOptions({ seed = randomUUID(), rules }: Options): ImportOptions {
  return { seed, rules };
}

function begin(session: Session, game: Game, notice = ''): Session {
  const { game: current, replaced } = session;
  // After New game twice by mistake, the game to bring back is still the one that has moves.
  const isWorthKeeping = current && (current.length > 0 || !replaced || game === replaced);
  return {
    ...session,
    screen: 'board',
    game,
    replaced: isWorthKeeping ? current : replaced,
    picking: null,
    notice,
  };
}

/** Goes to where play left off, since a replay viewer may have saved the game at an earlier position. */
function resume(game: Game): Game {
  const to = game.ended ? game.length : game.position + game.undosOwed;
  return reduce(game, { type: 'seek', to });
}

async function load(session: Session, options: Options, words: Words): Promise<Session> {
  const refuse = (why: string): Session => ({
    ...session,
    notice: words.cannotLoad(options.file, why),
  });
  try {
    const { result, digest } = await loadGame(options.path, gameOptions(options));
    if (!result.ok) return refuse(words.refusal(result.error));
    const game = resume(result.game);
    const loaded = words.loaded(options.file);
    const notice = result.notice ? `${loaded} ${words.notice(result.notice)}` : loaded;
    return begin({ ...session, digest, saved: [...session.saved, game] }, game, notice);
  } catch (error) {
    return refuse(words.fileError(errorCodeOf(error)));
  }
}

async function save(session: Session, { file, path }: Options, words: Words): Promise<Session> {
  const { game, saved } = session;
  if (!game) return { ...session, notice: words.noGame };
  try {
    const { digest, copySuffix } = await saveGame(path, game, session.digest);
    const copied = copySuffix ? ` ${words.keptCopy(file + copySuffix)}` : '';
    return { ...session, digest, saved: [...saved, game], notice: words.saved(file) + copied };
  } catch (error) {
    return { ...session, notice: words.cannotSave(file, words.fileError(errorCodeOf(error))) };
  }
}

/** The question that Quit must ask first, if it would drop moves. */
function questionFor({ game, replaced, saved }: Session, words: Words): string | null {
  const isUnsaved = (each: Game): boolean => each.length > 0 && !saved.includes(each);
  if (game && isUnsaved(game)) return words.unsaved;
  return replaced && isUnsaved(replaced) && !isFinished(pastWin(replaced))
    ? words.unsavedPrevious
    : null;
}

function quit(session: Session, { isInteractive }: Options, words: Words): Session {
  const question = isInteractive && questionFor(session, words);
  if (!question) return { ...session, screen: 'closed' };
  return { ...session, screen: 'menu', isQuitting: true, notice: question };
}

/** The session after the key that answers Quit's question. `n` is a no here, and not New game. */
export async function answerQuit(
  session: Session,
  key: string,
  options: Options,
  words: Words,
): Promise<Session> {
  if (key === 'y') return { ...session, screen: 'closed' };
  const chosen = ['3', 'b'].includes(key) ? await choose(session, key, options, words) : null;
  return chosen ?? { ...session, notice: words.cancelled };
}

/** The session after a key of the menu, or null if the menu has no such key. */
export async function choose(
  session: Session,
  key: string,
  options: Options,
  words: Words,
): Promise<Session | null> {
  const { game, replaced } = session;
  const startAnew = (): Session => begin(session, createGame(gameOptions(options)));
  switch (key) {
    case '1':
      return game && !isFinished(pastWin(game)) ? { ...session, screen: 'board' } : startAnew();
    case '2':
      return load(session, options, words);
    case '3':
      return save(session, options, words);
    case '4':
      return quit(session, options, words);
    case 'n':
      return startAnew();
    case 'b':
      return replaced && begin(session, replaced);
    default:
      return null;
  }
}
