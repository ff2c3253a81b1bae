import { createGame, reduce, toBoard, type Game, type Rules, type Seed } from '@2048/core';
import { within } from './within.js';

/** After this long a host's deal has failed, and New game asks again. */
const DEAL_TIMEOUT_MS = 15_000;

/** A new game that the host has chosen. Given rules hold from then on. */
export interface Deal {
  readonly seed: Seed;
  readonly rules?: Partial<Rules>;
  /** The game's deadline, in milliseconds since 1970. A `Timer` counts down to it. */
  readonly endsAt?: number;
}

type HostDeal = (options: { signal: AbortSignal }) => Deal | Promise<Deal>;

/** What New game deals: a random game, the same one again, its board with fresh tiles, or the host's deal. */
export type NewGame = 'random' | 'same-tiles' | 'same-board' | HostDeal;

let drawn = 0;

/** A random text, for a seed or an id. It is not fit for a secret. */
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

interface DealerOptions extends Partial<Deal> {
  readonly game?: Game;
  readonly newGame?: NewGame;
}

/** Makes a store's new games, as its `newGame` option says. */
export interface Dealer {
  deal(deal: Deal): Game;
  /** Under `same-tiles` or `same-board`, the game to play again. `current` is the one on the board. */
  again(current: Game): Game | undefined;
  /** The host's function, if it deals. It rejects if the host takes too long. */
  hostDeal(): (() => Promise<Deal>) | undefined;
  noteLoaded(game: Game): void;
  configure(options: DealerOptions): void;
}

export function createDealer(options: DealerOptions, first: Game): Dealer {
  let newGame = checkNewGame(options.newGame);
  /** New games take their rules from this game, so that loading a board does not change them. */
  let model = options.rules ? createGame({ seed: 0, rules: options.rules }) : first;
  /** What is dealt again: the last game that the host gave, if it began by giving one. */
  let chosen = options.game || options.seed !== undefined ? first : undefined;

  return {
    deal(deal) {
      model = reduce(model, { ...deal, type: 'restart' });
      chosen &&= model;
      return model;
    },
    again: (current) =>
      newGame === 'same-tiles' || newGame === 'same-board'
        ? dealAgain(chosen ?? current, newGame)
        : undefined,
    hostDeal() {
      const ask = newGame;
      return typeof ask === 'function' ? () => within(DEAL_TIMEOUT_MS, ask) : undefined;
    },
    noteLoaded(game) {
      chosen &&= game;
    },
    configure(next) {
      if ('newGame' in next) newGame = checkNewGame(next.newGame);
      if ('rules' in next) model = createGame({ seed: 0, rules: next.rules });
    },
  };
}
