import { createGame, reduce, type Action, type Game } from '@2048/core';
import { createStore } from 'zustand/vanilla';
import { createAutosave, type Autosave } from './autosave.js';
import { bestAfter, type BestScores } from './best-scores.js';
import type { GameStore, GameStoreOptions, GameStoreState } from './state.js';

export function randomSeed(): string {
  // Next refuses to prerender a page that calls `Math.random`.
  if (typeof window === 'undefined') return `${performance.timeOrigin}:${performance.now()}`;
  return Math.random().toString(36).slice(2);
}

/** Makes the store of one game. With a `storageKey`, a saved game takes the place of a new one. */
export function createGameStore(options: GameStoreOptions = {}): GameStore {
  const { seed, rules, game: given, storageKey, undo: undoAllowed = true } = options;
  const bests: BestScores = new Map();
  const pending = !given && seed === undefined;
  // Server and browser must agree on the initial state, so chance and storage only come after it.
  const initial = given ?? createGame({ seed: seed ?? 0, rules });
  // New games take their rules from this one, so that a loaded board does not change them for good.
  let model = rules ? createGame({ seed: 0, rules }) : initial;
  let autosave: Autosave | undefined;

  const store: GameStore = createStore<GameStoreState>(() => ({
    game: initial,
    best: pending ? 0 : bestAfter(bests, initial),
    cause: pending ? 'pending' : 'load',
    replaced: null,
    undoAllowed,
    storageError: null,
    move: (direction) => dispatch({ type: 'move', direction }),
    undo: () => travel({ type: 'undo' }),
    redo: () => travel({ type: 'redo' }),
    seek: (to) => travel({ type: 'seek', to }),
    keepPlaying: () => void dispatch({ type: 'keepPlaying' }),
    assist: () => void dispatch({ type: 'assist' }),
    restart: (next) => {
      model = reduce(model, {
        type: 'restart',
        seed: next?.seed ?? randomSeed(),
        rules: next?.rules,
      });
      replace(model, 'restart');
    },
    load: (game) => {
      if (!game?.history) throw new TypeError('load takes a game');
      replace(game, 'load');
    },
    bringBack: () => {
      const { replaced } = current();
      if (replaced) replace(replaced, 'load', null);
    },
    connect: () => autosave?.connect() ?? (() => {}),
  }));

  /** The state to act on, which is another tab's if that has played on. */
  function current(): GameStoreState {
    autosave?.catchUp();
    return store.getState();
  }

  function commit(game: Game, cause: GameStoreState['cause'], replaced: Game | null): void {
    const best = bestAfter(bests, game);
    autosave?.schedule();
    store.setState({ game, cause, replaced, best });
  }

  function dispatch(action: Action): boolean {
    const { game, replaced } = current();
    const next = reduce(game, action);
    if (next !== game) commit(next, action.type, replaced);
    return next !== game;
  }

  function travel(action: Action): void {
    if (store.getState().undoAllowed) dispatch(action);
  }

  function replace(next: Game, cause: 'restart' | 'load', otherwise = current().replaced): void {
    const { game } = store.getState();
    // An untouched game is not worth keeping, so a double click on New game loses nothing.
    if (next !== game) commit(next, cause, game.length > 0 || game.custom ? game : otherwise);
  }

  if (pending) commit(createGame({ seed: randomSeed(), rules }), 'restart', null);
  if (storageKey && (options.storage || typeof window !== 'undefined')) {
    autosave = createAutosave(store, bests, { ...options, storageKey });
  }
  return store;
}
