import { createGame, createRules, reduce, type Action, type Game } from '@2048/core';
import { createStore } from 'zustand/vanilla';
import { createBestScores } from './best-scores.js';
import { checkNewGame, dealAgain, randomSeed } from './deal.js';
import { areSame, isTouched, open, toBringBack, type Saved } from './earlier-games.js';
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

function openEntries({ storageKey, storage }: GameStoreOptions): Entries | undefined {
  if (!storageKey || (!storage && typeof window === 'undefined')) return undefined;
  return createEntries(() => storage ?? localStorage, storageKey);
}

/** Makes the store of one game. With a `storageKey`, a saved game takes the place of a new one. */
export function createGameStore(options: GameStoreOptions = {}): GameStore {
  const { seed, rules, game: given, undo: undoAllowed = true } = options;
  const pending = !given && seed === undefined;
  // Server and browser must agree on the initial state, so chance and storage only come after it.
  const initial = given ?? createGame({ seed: seed ?? 0, rules });
  const entries = openEntries(options);
  const bests = createBestScores();
  const listeners = createListeners();
  const autosave = createAutosave(entries, bests);
  const schedule = createSchedule(save, SAVE_DELAY_MS);

  let hostRules = createRules(rules);
  let newGame = checkNewGame(options.newGame);
  /** New games take their rules from this one, so that a loaded board does not change them for good. */
  let model = rules ? createGame({ seed: 0, rules }) : initial;
  /** The game that the host last chose. It is the one to deal again, whatever storage has held. */
  let chosen = pending ? undefined : initial;
  /** The game in which `assist` has announced a program's move. */
  let programsTurn: Game | undefined;
  /** The earlier games as the state last showed them, parsed once a host has asked. */
  let earlier: { saved: readonly Saved[]; games?: readonly Game[] } = { saved: [] };

  const store: GameStore = createStore<GameStoreState>(() => ({
    game: initial,
    best: pending ? 0 : bests.count(initial),
    cause: pending ? 'pending' : 'load',
    replaced: null,
    undoAllowed,
    ...autosave.news(),
    move: (direction) => dispatch({ type: 'move', direction }),
    swap: (a, b) => dispatch({ type: 'swap', cells: [a, b] }),
    remove: (cell) => dispatch({ type: 'remove', cell }),
    end: () => void dispatch({ type: 'end' }),
    undo: () => travel({ type: 'undo' }),
    redo: () => travel({ type: 'redo' }),
    seek: (to) => travel({ type: 'seek', to }),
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
      best: bests.count(game),
      replaced: toBringBack(earlier.saved)?.game ?? null,
      ...autosave.news(),
    };

    if (game !== state.game) {
      if (entries && autosave.hasUnsaved()) schedule.soon();
      const change = { before: state.game, cause, after: game };
      listeners.tell(change, () => store.setState({ ...next, cause }));
    } else if (
      listChanged ||
      Object.entries(next).some(([name, value]) => Reflect.get(state, name) !== value)
    ) {
      store.setState(next);
    }
  }

  /** Reads storage, and returns the state to act on, which is another tab's if that has played on. */
  function catchUp(): GameStoreState {
    commit(autosave.catchUp(store.getState().game, hostRules));
    return store.getState();
  }

  function save(): void {
    commit(autosave.save(store.getState().game, hostRules));
  }

  /** In a run of moves, storage is read before the first, and again before they are saved. */
  function gameToActOn(): Game {
    return (autosave.hasUnsaved() ? store.getState() : catchUp()).game;
  }

  function dispatch(action: Action): boolean {
    const game = gameToActOn();
    const next = reduce(game, action);
    const pastUndos = next.undos + next.undosOwed > (next.state.rules.maxUndos ?? Infinity);
    if (next === game || (pastUndos && next.position < game.position)) return false;
    const by = game === programsTurn || action.type === 'assist' ? 'program' : 'player';
    autosave.noteAction(game, action, next, by);
    commit(next, action.type);
    return true;
  }

  function travel(action: Action): void {
    if (store.getState().undoAllowed) dispatch(action);
  }

  function restart(asked: Parameters<GameStoreState['restart']>[0]): void {
    if (newGame !== 'random' && asked?.seed === undefined && !asked?.rules) {
      const again = dealAgain(chosen ?? catchUp().game, newGame);
      // A board that is dealt again needs no copy until it has been played.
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
    // Storage is read again for the best score, which goes by the new game's rules.
    commit(autosave.catchUp(next, hostRules), cause);
  }

  internalsOf.set(store, { entries, autosave, gameToActOn });
  if (pending) commit(createGame({ seed: randomSeed(), rules }), 'restart');
  catchUp();
  return store;
}
