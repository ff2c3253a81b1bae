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

/** A game may have been saved while a viewer looked back at a position that it cannot go on from. */
function resume(game: Game): Game {
  const to = game.ended ? game.length : game.position + game.undosOwed;
  return reduce(game, { type: 'seek', to });
}

function load(session: Session, options: Options, words: Words): Session {
  const refuse = (why: string): Session => ({
    ...session,
    notice: words.cannotLoad(options.file, why),
  });
  try {
    const result = loadGame(options.path, gameOptions(options));
    if (!result.ok) return refuse(words.refusal(result.error));
    const { game, notice } = result;
    const loaded = words.loaded(options.file);
    return begin(session, resume(game), notice ? `${loaded} ${words.notice(notice)}` : loaded);
  } catch (error) {
    return refuse(words.fault(faultOf(error)));
  }
}

function save(game: Game | null, { file, path }: Options, words: Words): string {
  if (!game) return words.noGame;
  try {
    const suffix = saveGame(path, game);
    return suffix ? `${words.saved(file)} ${words.keptCopy(file + suffix)}` : words.saved(file);
  } catch (error) {
    return words.cannotSave(file, words.fault(faultOf(error)));
  }
}

/** The session after a key of the menu, or null if the menu has no such key. */
export function choose(
  session: Session,
  key: string,
  options: Options,
  words: Words,
): Session | null {
  const { game, replaced } = session;
  const startAnew = (): Session => begin(session, createGame(gameOptions(options)));
  switch (key) {
    case '1':
      return game && !isFinished(game) ? { ...session, screen: 'board' } : startAnew();
    case '2':
      return load(session, options, words);
    case '3':
      return { ...session, notice: save(game, options, words) };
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
