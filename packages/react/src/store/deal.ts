import { createGame, reduce, toBoard, type Game, type Rules, type Seed } from '@2048/core';
import { within } from './within.js';

/** After this long a host's deal has failed, and New game asks again. */
const DEAL_TIMEOUT_MS = 15_000;

/** A new game that the host has chosen. Given rules hold from then on. */
export interface Deal {
  readonly seed: Seed;
  readonly rules?: Partial<Rules>;
}

/** What New game deals: a random game, the same one again, its board with fresh tiles, or the host's deal. */
export type NewGame =
  | 'random'
  | 'same-tiles'
  | 'same-board'
  | ((options: { signal: AbortSignal }) => Deal | Promise<Deal>);

interface DealerOptions extends Partial<Deal> {
  readonly game?: Game;
  readonly newGame?: NewGame;
}

/** Makes a store's new games. */
export interface Dealer {
  /** The same on a server as in a browser, so it owes nothing to chance. */
  readonly first: Game;
  /** A game with the asked seed, or a random one. */
  deal(asked?: Partial<Deal>): Game;
  /** What New game deals in place of `current`, where the host does not. */
  next(current: Game, asked?: Partial<Deal>): Game;
  hostDeals(): boolean;
  /** Calls the host's `newGame`. It rejects if that fails, takes too long or gives no seed. */
  askHost(rules?: Partial<Rules>): Promise<Game>;
  noteLoaded(game: Game): void;
  configure(options: DealerOptions): void;
}

let drawn = 0;

/** A random text, for a seed or an id. */
export function randomSeed(): string {
  if (typeof window !== 'undefined') return Math.random().toString(36).slice(2);
  // Next refuses to prerender a page that calls `Math.random`.
  return `${performance.timeOrigin + performance.now()}:${drawn++}`;
}

function checkNewGame(newGame: NewGame = 'random'): NewGame {
  if (typeof newGame === 'function' || ['random', 'same-tiles', 'same-board'].includes(newGame))
    return newGame;
  throw new RangeError(
    `newGame must be "random", "same-tiles", "same-board" or a function, not "${newGame}"`,
  );
}

/** A game's start again, with the same tiles to come or with fresh ones. */
function dealAgain(game: Game, newGame: 'same-tiles' | 'same-board'): Game {
  const start = reduce(game, { type: 'seek', to: 0 }).state;
  const { seed, custom } = game;
  const { rules, score } = start;
  const onItsBoard = { rules, score, board: toBoard(start) };
  if (newGame === 'same-board') return createGame({ ...onItsBoard, seed: randomSeed() });
  if (!custom) return createGame({ seed, rules });

  // A game is custom by its board or only by its score. In the second case the seed dealt its
  // opening tiles, which shows in the generator's state.
  const dealt = createGame({ seed, rules, score });
  return dealt.state.random === start.random ? dealt : createGame({ ...onItsBoard, seed });
}

export function createDealer({ game, seed, rules, ...options }: DealerOptions): Dealer {
  const first = game ?? createGame({ seed: seed ?? 0, rules });
  let newGame = checkNewGame(options.newGame);
  /** New games take their rules from this game, so that loading a board does not change them. */
  let model = rules ? createGame({ seed: 0, rules }) : first;
  /** What is dealt again: the last game that the host gave, if it began by giving one. */
  let chosen = game || seed !== undefined ? first : undefined;

  function deal(asked?: Partial<Deal>): Game {
    return start({ seed: asked?.seed ?? randomSeed(), rules: asked?.rules });
  }

  function start(next: Deal): Game {
    model = reduce(model, { ...next, type: 'restart' });
    chosen &&= model;
    return model;
  }

  return {
    first,
    deal,
    next(current, asked) {
      const isFree = asked?.seed === undefined && !asked?.rules;
      const again = isFree && (newGame === 'same-tiles' || newGame === 'same-board') && newGame;
      return again ? dealAgain(chosen ?? current, again) : deal(asked);
    },
    hostDeals: () => typeof newGame === 'function',
    async askHost(askedRules) {
      if (typeof newGame !== 'function') return deal();
      return start({ rules: askedRules, ...(await within(DEAL_TIMEOUT_MS, newGame)) });
    },
    noteLoaded(loaded) {
      chosen &&= loaded;
    },
    configure(changes) {
      if ('newGame' in changes) newGame = checkNewGame(changes.newGame);
      if ('rules' in changes) model = createGame({ seed: 0, rules: changes.rules });
    },
  };
}
