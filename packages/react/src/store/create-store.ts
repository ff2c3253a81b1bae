import { createGame, createRules, isTouched, reduce, type Action, type Game } from '@2048/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createBestScores } from './best-scores.js';
import { checkNewGame, dealAgain, randomSeed } from './deal.js';
import { areSame, open, toBringBack, type Saved } from './earlier-games.js';
import { createListeners } from './listeners.js';
import type { Cause, GameStore, GameStoreOptions, GameStoreState } from './state.js';
import { createAutosave, type Autosave } from './storage/autosave.js';
import { createEntries, type Entries } from './storage/entries.js';
import { createSchedule } from './storage/schedule.js';

const SAVE_DELAY_MS = 400;

/** What the clock, autoplay and `syncGame` need of a store, and hosts do not. */
interface Internals {
  readonly entries: Entries | undefined;
  readonly autosave: Autosave;
  readonly gameToActOn: () => Game;
}

export const internalsOf = new WeakMap<GameStore, Internals>();

/** The game that an action would now apply to, once any news from another tab is taken in. */
export function latestGame(store: GameStore): Game {
  return internalsOf.get(store)?.gameToActOn() ?? store.getState().game;
}

/** Makes the store of one game. With a `storageKey`, a saved game takes the place of a new one. */
export function createGameStore(options: GameStoreOptions = {}): GameStore {
  const { seed, rules, game: given, storageKey, storage, undo: undoAllowed = true } = options;
  const pending = !given && seed === undefined;
  // Server and browser must agree on the initial state, so chance and storage only come after it.
  const initial = given ?? createGame({ seed: seed ?? 0, rules });
  const entries =
    storageKey && (storage || typeof window !== 'undefined')
      ? createEntries(
          () => storage ?? localStorage,
          storageKey,
          () => hostRules,
        )
      : undefined;
  const bests = createBestScores(entries);
  const listeners = createListeners();
  const autosave = createAutosave(entries, bests);
  const schedule = createSchedule(save, SAVE_DELAY_MS);

  /** The rules that the host asks for. A stored game under any others is put aside. */
  let hostRules = createRules(rules);
  let newGame = checkNewGame(options.newGame);
  /** New games take their rules from this game, so that loading a board does not change them. */
  let model = rules ? createGame({ seed: 0, rules }) : initial;
  /** What `newGame` deals again: the last game that the host gave, if it began by giving one. */
  let chosen = pending ? undefined : initial;
  /** The game as `assist` left it. A move from this very game is a program's. */
  let programsTurn: Game | undefined;
  /** The earlier games as the state last showed them, parsed once a host has asked. */
  let earlier: { saved: readonly Saved[]; games?: readonly Game[] } = { saved: [] };

  const store: StoreApi<GameStoreState> = createStore<GameStoreState>(() => ({
    game: initial,
    best: pending ? 0 : bests.record(initial),
    cause: pending ? 'pending' : 'load',
    replaced: null,
    undoAllowed,
    ...autosave.news(),
    move: (direction) => dispatch({ type: 'move', direction }),
    swap: (a, b) => dispatch({ type: 'swap', cells: [a, b] }),
    remove: (cell) => dispatch({ type: 'remove', cell }),
    end: () => void dispatch({ type: 'end' }),
    undo: () => dispatchIfUndoAllowed({ type: 'undo' }),
    redo: () => dispatchIfUndoAllowed({ type: 'redo' }),
    seek: (to) => dispatchIfUndoAllowed({ type: 'seek', to }),
    keepPlaying: () => void dispatch({ type: 'keepPlaying' }),
    assist() {
      dispatch({ type: 'assist' });
      programsTurn = store.getState().game;
    },
    restart,
    load(game) {
      if (!game?.history) throw new TypeError('load takes a game');
      chosen &&= game;
      replace(game, 'load');
    },
    bringBack() {
      const { replaced } = catchUp();
      if (replaced) replace(replaced, 'load');
    },
    earlierGames: () => (earlier.games ??= earlier.saved.flatMap((saved) => open(saved) ?? [])),
    forget(game) {
      catchUp();
      autosave.noteForgotten(game);
      save();
    },
    configure(next) {
      if ('newGame' in next) newGame = checkNewGame(next.newGame);
      if ('rules' in next) {
        model = createGame({ seed: 0, rules: next.rules });
        hostRules = model.state.rules;
      }
      const allowed = next.undo ?? true;
      if ('undo' in next && allowed !== store.getState().undoAllowed)
        store.setState({ undoAllowed: allowed });
    },
    listen: (listener) => listeners.add(listener),
    connect() {
      if (!entries) return () => {};
      // A function of its own, since two roots may connect one store.
      const follow = (): void => void catchUp();
      window.addEventListener('storage', follow);
      follow();
      return () => {
        window.removeEventListener('storage', follow);
        schedule.now();
      };
    },
  }));

  /** The one place where the game changes. All that follows from it is brought up to date too. */
  function commit(game: Game, cause: Cause = 'load'): void {
    const state = store.getState();
    const saved = autosave.earlier();
    const listChanged = !areSame(saved, earlier.saved);
    if (listChanged) earlier = { saved };
    const next = {
      game,
      best: bests.record(game),
      replaced: toBringBack(earlier.saved)?.game ?? null,
      ...autosave.news(),
    };

    if (game !== state.game) {
      if (entries && autosave.hasUnsaved()) schedule.soon();
      const change = { before: state.game, cause, after: game };
      listeners.tell(change, () => store.setState({ ...next, cause }));
    } else if (
      listChanged ||
      next.best !== state.best ||
      next.storageError !== state.storageError ||
      next.conflict !== state.conflict
    ) {
      store.setState(next);
    }
  }

  /** Reads storage, and returns the state to act on, which is another tab's if that has played on. */
  function catchUp(): GameStoreState {
    const game = autosave.catchUp(store.getState().game);
    bests.read(game);
    commit(game);
    return store.getState();
  }

  function save(): void {
    commit(autosave.save(store.getState().game));
  }

  /** Catches up before the first of a run of actions. Storage is next read when they are saved. */
  function gameToActOn(): Game {
    return (autosave.hasUnsaved() ? store.getState() : catchUp()).game;
  }

  function dispatch(action: Action): boolean {
    const game = gameToActOn();
    const next = reduce(game, action);
    // Core lets `seek` look back past `maxUndos`, for a viewer. In a game that would be a free undo.
    const pastUndos = next.undos + next.undosOwed > (next.state.rules.maxUndos ?? Infinity);
    if (next === game || (pastUndos && next.position < game.position)) return false;
    const by = game === programsTurn || action.type === 'assist' ? 'program' : 'player';
    autosave.noteAction(game, action, next, by);
    commit(next, action.type);
    return true;
  }

  function dispatchIfUndoAllowed(action: Action): void {
    if (store.getState().undoAllowed) dispatch(action);
  }

  function restart(asked: Parameters<GameStoreState['restart']>[0]): void {
    if (newGame !== 'random' && asked?.seed === undefined && !asked?.rules) {
      const again = dealAgain(chosen ?? catchUp().game, newGame);
      // The same board is about to be dealt, so an unplayed copy of it is not worth keeping.
      return replace(again, 'restart', ({ length }) => length > 0);
    }
    model = reduce(model, {
      type: 'restart',
      seed: asked?.seed ?? randomSeed(),
      rules: asked?.rules,
    });
    chosen &&= model;
    replace(model, 'restart');
  }

  /** An untouched game is not worth keeping, so a double click on New game loses nothing. */
  function replace(next: Game, cause: 'restart' | 'load', isWorthKeeping = isTouched): void {
    const { game } = catchUp();
    if (next === game) return;
    autosave.noteReplacement(isWorthKeeping(game) ? game : null, next);
    bests.read(next);
    commit(next, cause);
  }

  internalsOf.set(store, { entries, autosave, gameToActOn });
  if (pending) commit(createGame({ seed: randomSeed(), rules }), 'restart');
  catchUp();
  return store;
}
