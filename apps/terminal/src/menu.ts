import { randomUUID } from 'node:crypto';
import { createGame, reduce, type Game, type ImportOptions } from '@2048/core';
import { faultOf, loadGame, saveGame } from './files.js';
import type { Options } from './options.js';
import { isFinished } from './power-ups.js';
import type { Session } from './session.js';
import type { Words } from './words/english.js';

function gameOptions({ seed = randomUUID(), rules }: Options): ImportOptions {
  return { seed, rules };
}

function begin({ game: inHand, replaced }: Session, game: Game, notice = ''): Session {
  // A second stray key must not push a long game out with one that has only just been dealt.
  const isWorthKeeping = inHand && (inHand.length > 0 || !replaced || game === replaced);
  return {
    screen: 'board',
    game,
    replaced: isWorthKeeping ? inHand : replaced,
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
    const result = await loadGame(options.path, gameOptions(options));
    if (!result.ok) return refuse(words.refusal(result.error));
    const { game, notice } = result;
    const loaded = words.loaded(options.file);
    return begin(session, resume(game), notice ? `${loaded} ${words.notice(notice)}` : loaded);
  } catch (error) {
    return refuse(words.fault(faultOf(error)));
  }
}

async function save(game: Game | null, { file, path }: Options, words: Words): Promise<string> {
  if (!game) return words.noGame;
  try {
    const suffix = await saveGame(path, game);
    return suffix ? `${words.saved(file)} ${words.keptCopy(file + suffix)}` : words.saved(file);
  } catch (error) {
    return words.cannotSave(file, words.fault(faultOf(error)));
  }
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
      return game && !isFinished(game) ? { ...session, screen: 'board' } : startAnew();
    case '2':
      return load(session, options, words);
    case '3':
      return { ...session, notice: await save(game, options, words) };
    case '4':
      return { ...session, screen: 'closed' };
    case 'n':
      return startAnew();
    case 'b':
      return replaced && begin(session, replaced);
    default:
      return null;
  }
}
