import { createGame, reduce, type Action, type Game } from '@2048/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { toAsked } from './asked.js';
import { createBestScores } from './best-scores.js';
import { createDealer, randomSeed, type Deal } from './deal.js';
import { isSameList, listEarlier } from './earlier-list.js';
import { createListeners } from './listeners.js';
import { timeLeft } from './records/clock.js';
import {
  arrange,
  findRecord,
  forkOf,
  mayPlay,
  toBringBack,
  toList,
} from './records/earlier-games.js';
import { createRecord, edit, isRecord, packRecord, withGame } from './records/record.js';
import type { GameRecord } from './records/record.js';
import type { GameChange, GameStore, GameStoreOptions, GameStoreState } from './state.js';
import { createAutosave } from './storage/autosave.js';
import { createSchedule } from './storage/schedule.js';
import { scopeStorage } from './storage/scoped-storage.js';
import { CONFLICT_SHOWN_FOR, stateOf, type Tab } from './tab.js';

function differs(part: object, whole: object): boolean {
  return Object.entries(part).some(([name, value]) => value !== Reflect.get(whole, name));
}

/** Makes the store of one game. With a `storageKey`, a saved game takes the place of a new one. */
export function createGameStore(options: GameStoreOptions = {}): GameStore {
  const { seed, rules, game: given, storageKey, storage, undo } = options;
  const pending = !given && seed === undefined;
  // Server and browser must agree on the initial state, so chance and storage only come after it.
  const initial = given ?? createGame({ seed: seed ?? 0, rules });
  const tab: Tab = {
    games: { record: createRecord(initial), earlier: [] },
    rules,
    seed,
    undo,
    conflictFor: 0,
    storageError: null,
  };
  const hasStorage = storageKey && (storage || typeof window !== 'undefined');
  const entries = hasStorage ? scopeStorage(storageKey, storage) : undefined;
  const bests = createBestScores(entries);
  const autosave = entries && createAutosave(entries, tab, bests);
  const schedule = createSchedule(save);
  const listeners = createListeners();
  const dealer = createDealer(options, initial);

  let earlier = listEarlier([]);
  /** The game as `assist` left it. A move from this very game is a program's. */
  let programsTurn: Game | undefined;

  const store: StoreApi<GameStoreState> = createStore<GameStoreState>(() => ({
    ...stateOf(tab),
    best: pending ? 0 : bests.count(initial),
    cause: pending ? 'pending' : 'load',
    dealing: null,
    replaced: null,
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
      programsTurn = tab.games.record.game;
    },
    restart,
    load,
    bringBack() {
      refresh();
      const record = toBringBack(earlier.packed);
      if (record) replace(record, 'load');
    },
    earlierGames: () => earlier.games(),
    earlierRecords: () => earlier.records(),
    forget(game) {
      refresh();
      const unwanted = findRecord(earlier.packed, game)?.id;
      tab.games = { ...tab.games, earlier: tab.games.earlier.filter(({ id }) => id !== unwanted) };
      if (unwanted) tab.unsaved = 'games';
      save();
    },
    receive(record, { play, conflict }) {
      const ours = tab.games.record;
      const conflictFor = conflict ? CONFLICT_SHOWN_FOR : 0;
      replace(play ? record : ours, undefined, play ? ours : record, conflictFor);
    },
    setClock(clock) {
      const record = { ...tab.games.record, clock };
      tab.games = { ...tab.games, record };
      // It goes with the next save, and does not ask for one at every tick.
      if (record.game.length > 0) tab.unsaved ??= 'clock';
      store.setState({ record });
    },
    configure(next) {
      dealer.configure(next);
      Object.assign(tab, next);
      commit();
    },
    listen: listeners.add,
    refresh,
    flush: schedule.now,
    connect() {
      // A function of its own, since two roots may connect one store.
      const follow = (): void => refresh();
      if (entries) window.addEventListener('storage', follow);
      follow();
      if (store.getState().cause === 'pending') restart();
      return () => {
        if (entries) window.removeEventListener('storage', follow);
        schedule.now();
      };
    },
  }));

  /** The one place where the tab's game reaches the state. With no cause, it came from another tab or device. */
  function commit(ownCause?: GameChange['cause']): void {
    const remote = !ownCause;
    const cause = ownCause ?? 'load';
    const state = store.getState();
    const { record } = tab.games;
    const listed = tab.games.earlier.filter((each) => mayPlay(tab.user, each));
    const listChanged = !isSameList(listed, earlier.packed);
    if (listChanged) earlier = listEarlier(listed);
    const isOtherGame = record.id !== state.record.id;
    const next = {
      ...stateOf(tab),
      best: bests.count(record.game, record.user ?? tab.user),
      replaced: listChanged ? (toBringBack(listed)?.game ?? null) : state.replaced,
      // A deal that is awaited was meant to replace the game that has now gone.
      dealing: isOtherGame ? null : state.dealing,
    };
    if (isOtherGame || record.game !== state.game) {
      const fork = cause === 'load' ? forkOf(state.record, listed) : undefined;
      const change = { before: state.game, cause, after: record.game, record, remote, fork };
      listeners.tell(change, () => store.setState({ ...next, cause }));
    } else if (listChanged || differs(next, state)) store.setState(next);
  }

  function refresh(): void {
    const before = tab.games;
    autosave?.read();
    if (tab.games !== before && tab.unsaved === 'games') schedule.soon();
    const { game, user = tab.user } = tab.games.record;
    bests.read(game, user);
    commit();
  }

  function save(): void {
    autosave?.read();
    autosave?.write();
    commit();
  }

  function noteChange(byProgram: boolean, conflictFor: number): void {
    Object.assign(tab, { unsaved: 'games', byProgram, conflictFor });
    if (autosave) schedule.soon();
  }

  /** The record after a change that this tab's player has made. */
  function edited(record: GameRecord, game: Game): GameRecord {
    return edit({ ...record, user: record.user ?? tab.user }, game);
  }

  function dispatch(action: Action): boolean {
    // Storage is read before the first of a run of actions, and next when they are saved.
    if (tab.unsaved !== 'games') refresh();
    const { game, record, cause, undosLeft } = store.getState();
    if (cause === 'pending') return false;
    if (action.type !== 'end' && !game.ended && timeLeft(record.clock) <= 0) {
      dispatch({ type: 'end' });
      return false;
    }
    const next = reduce(game, action);
    // Core lets `seek` look back past the limit, for a viewer. In a game that would be a free undo.
    if (next === game || (game.position - next.position > undosLeft && !game.ended)) return false;

    tab.games = { ...tab.games, record: edited(record, next) };
    tab.actions?.push(action);
    noteChange(game === programsTurn || action.type === 'assist', tab.conflictFor - 1);
    commit(action.type);
    return true;
  }

  function dispatchIfUndoAllowed(action: Action): void {
    if (tab.undo !== false) dispatch(action);
  }

  function replace(
    record: GameRecord,
    cause?: 'restart' | 'load',
    aside: GameRecord | null = tab.games.record,
    conflictFor = 0,
  ): void {
    tab.games = arrange(record, [...toList(aside), ...tab.games.earlier]);
    tab.actions = undefined;
    noteChange(false, conflictFor);
    bests.read(record.game, record.user ?? tab.user);
    commit(cause);
  }

  function start(game: Game, endsAt?: number, aside?: GameRecord | null): void {
    replace(edited({ ...createRecord(game), clock: { ms: 0, endsAt } }, game), 'restart', aside);
  }

  function restart(asked: Partial<Deal> = {}): void {
    refresh();
    const { record } = tab.games;
    const hostDeal = dealer.hostDeal();
    if (hostDeal && asked.seed === undefined) return void awaitDeal(hostDeal, asked.rules);
    const again = asked.seed === undefined && !asked.rules && dealer.again(record.game);
    // The same board is about to be dealt, so an unplayed copy of it is not worth keeping.
    if (again) start(again, undefined, record.game.length > 0 ? record : null);
    else start(dealer.deal({ ...asked, seed: asked.seed ?? randomSeed() }), asked.endsAt);
  }

  async function awaitDeal(
    hostDeal: () => Promise<Deal>,
    askedRules?: Deal['rules'],
  ): Promise<void> {
    const isAwaited = (): boolean => store.getState().dealing === 'waiting';
    if (isAwaited()) return;
    store.setState({ dealing: 'waiting' });
    try {
      const deal = await hostDeal();
      refresh();
      if (isAwaited()) start(dealer.deal({ rules: askedRules, ...deal }), deal.endsAt);
    } catch (error) {
      // The player is told only that it failed. The host's developer needs the cause.
      console.error(error);
      if (isAwaited()) store.setState({ dealing: 'failed' });
    }
  }

  function load(loaded: Game | GameRecord): void {
    const game = isRecord(loaded) ? loaded.game : loaded;
    if (!game?.history) throw new TypeError('load takes a game or a record');
    dealer.noteLoaded(game);
    refresh();
    if (isRecord(loaded)) return replace(loaded, 'load');
    const known = findRecord([packRecord(tab.games.record), ...earlier.packed], game);
    replace(known ? withGame(known, game) : edited(createRecord(game), game), 'load');
  }

  if (pending && !dealer.hostDeal()) {
    tab.games = { record: createRecord(createGame({ seed: randomSeed(), rules })), earlier: [] };
    commit('restart');
  }
  refresh();
  return Object.assign(store, { entries, asked: () => toAsked(tab.rules, tab.seed) });
}
