import { createRules, reduce, toBoard, type Action, type Game } from '@2048/core';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { createBestScores } from './best-scores.js';
import { createDealer, type Deal } from './deal.js';
import { createListeners } from './listeners.js';
import { timeLeft } from './records/clock.js';
import { join, NO_GAMES, toBringBack, type EarlierGame } from './records/earlier-games.js';
import {
  createRecord,
  edit,
  isRecord,
  saveOf,
  unpackRecord,
  type GameRecord,
} from './records/record.js';
import type { GameChange, GameStore, GameStoreOptions, GameStoreState } from './state.js';
import type { Settings } from './state.js';
import { createAutosave, type Host } from './storage/autosave.js';
import { createSchedule } from './storage/schedule.js';
import { scopeStorage } from './storage/scoped-storage.js';
import {
  arrange,
  claimForUser,
  CONFLICT_SHOWN_FOR,
  findEarlier,
  listedGames,
  mayPlay,
  stateOf,
} from './tab.js';
import type { Tab } from './tab.js';

const SAVE_DELAY_MS = 400;

/** Makes the store of one game. With a `storageKey`, a saved game takes the place of a new one. */
export function createGameStore(options: GameStoreOptions = {}): GameStore {
  const { seed, rules, storageKey, storage } = options;
  const dealer = createDealer(options);
  const pending = !options.game && seed === undefined;
  const host: Host = { rules: createRules(rules), seed };
  const hasStorage = storageKey && (storage || typeof window !== 'undefined');
  const entries = hasStorage ? scopeStorage(storageKey, storage) : undefined;
  const bests = createBestScores(entries);
  const autosave = entries && createAutosave(entries, host, bests);
  const schedule = createSchedule(save, SAVE_DELAY_MS);
  const listeners = createListeners();

  let tab: Tab = {
    record: createRecord(dealer.first),
    earlier: NO_GAMES,
    undo: options.undo,
    unsaved: false,
    storageError: null,
    conflictFor: 0,
  };
  /** The game as `assist` left it. A move from this very game is a program's. */
  let programsTurn: Game | undefined;
  /** The earlier games as the state last showed them. They are parsed once a host asks for them. */
  let shown: { list: EarlierGame[]; records?: GameRecord[]; games?: Game[] } = { list: [] };

  const store: StoreApi<GameStoreState> = createStore<GameStoreState>(() => ({
    ...stateOf(tab),
    best: pending ? 0 : bests.count(dealer.first),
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
      programsTurn = tab.record.game;
    },
    restart,
    load,
    bringBack() {
      refresh();
      const record = toBringBack(shown.list);
      if (record) replace(record, 'load');
    },
    earlierGames: () => (shown.games ??= earlierRecords().map(({ game }) => game)),
    earlierRecords,
    forget(game) {
      refresh();
      const entry = findEarlier(tab, game);
      const forgotten = entry && { [entry.record.id]: entry.order };
      commit({
        ...tab,
        earlier: join(tab.earlier, { forgotten }),
        unsaved: tab.unsaved || !!entry,
      });
      schedule.now();
    },
    receive(record, { play, conflict }) {
      const next = play ? arrange(tab, record, tab.record) : arrange(tab, tab.record, record);
      commit({ ...next, unsaved: true, conflictFor: conflict ? CONFLICT_SHOWN_FOR : 0 });
    },
    setClock(clock) {
      // Not by `commit`, which would save at every tick. It goes with the next save.
      const record = { ...tab.record, clock };
      tab = { ...tab, record, unsaved: tab.unsaved || record.game.length > 0 };
      store.setState({ record });
    },
    configure,
    listen: (listener) => listeners.add(listener),
    refresh,
    flush: () => schedule.now(),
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

  function earlierRecords(): GameRecord[] {
    return (shown.records ??= shown.list.flatMap(({ record }) => unpackRecord(record) ?? []));
  }

  /** The one place where the game changes. With no cause, the change came from another tab or device. */
  function commit(next: Tab, cause?: GameChange['cause']): void {
    const changed = next !== tab;
    tab = claimForUser(next);
    if (autosave && changed && tab.unsaved) schedule.soon();

    const list = listedGames(tab);
    const listChanged =
      list.length !== shown.list.length ||
      list.some(({ record }, index) => record !== shown.list[index]?.record);
    if (listChanged) shown = { list };

    const state = store.getState();
    const { record } = tab;
    const isOtherGame = record.id !== state.record.id;
    const news = {
      ...stateOf(tab),
      best: bests.count(record.game),
      replaced: listChanged ? (toBringBack(list)?.game ?? null) : state.replaced,
      // A deal that is awaited was meant to replace the game that has now gone.
      dealing: isOtherGame ? null : state.dealing,
    };
    if (isOtherGame || record.game !== state.game) {
      const remote = !cause;
      cause ??= 'load';
      const change = { before: state.game, cause, after: record.game, record, remote };
      listeners.tell(change, () => store.setState({ ...news, cause }));
    } else if (changed || news.best !== state.best) store.setState(news);
  }

  function refresh(): void {
    if (!autosave) return;
    const next = autosave.read(tab);
    bests.read(next.record.game);
    commit(next);
  }

  function save(): void {
    refresh();
    if (autosave) commit(autosave.write(tab));
  }

  function dispatch(action: Action): boolean {
    // Storage is read before the first of a run of actions, and next when they are saved.
    if (!tab.changedBy) refresh();
    const { game, record, cause, undosLeft } = store.getState();
    if (cause === 'pending') return false;
    if (action.type !== 'end' && !game.ended && timeLeft(record.clock) <= 0) {
      dispatch({ type: 'end' });
      return false;
    }
    const next = reduce(game, action);
    // Core lets `seek` look back past the limit, for a viewer. In a game that would be a free undo.
    if (next === game || (game.position - next.position > undosLeft && !game.ended)) return false;

    autosave?.noteAction(game, action, next);
    const changedBy = game === programsTurn || action.type === 'assist' ? 'program' : 'player';
    const conflictFor = tab.conflictFor - 1;
    commit(
      { ...tab, record: edit(record, next), changedBy, unsaved: true, conflictFor },
      action.type,
    );
    return true;
  }

  function dispatchIfUndoAllowed(action: Action): void {
    if (tab.undo !== false) dispatch(action);
  }

  function replace(record: GameRecord, cause: 'restart' | 'load'): void {
    const [{ length, state }, next] = [tab.record.game, record.game];
    // An unplayed board that is dealt again is not worth keeping.
    const isDealtAgain = length === 0 && `${toBoard(state)}` === `${toBoard(next.state)}`;
    const arranged = arrange(tab, record, isDealtAgain ? undefined : tab.record);
    bests.read(next);
    commit({ ...arranged, changedBy: 'player', unsaved: true, conflictFor: 0 }, cause);
  }

  function recordFor(game: Game): GameRecord {
    return edit({ ...createRecord(game), user: tab.user }, game);
  }

  function restart(asked?: Partial<Deal>): void {
    refresh();
    if (dealer.hostDeals() && asked?.seed === undefined) void awaitDeal(asked?.rules);
    else replace(recordFor(dealer.next(tab.record.game, asked)), 'restart');
  }

  async function awaitDeal(askedRules?: Deal['rules']): Promise<void> {
    if (store.getState().dealing === 'waiting') return;
    store.setState({ dealing: 'waiting' });
    const game = await dealer.askHost(askedRules).catch(() => null);
    refresh();
    if (store.getState().dealing !== 'waiting') return;
    if (game) replace(recordFor(game), 'restart');
    else store.setState({ dealing: 'failed' });
  }

  function load(given: Game | GameRecord): void {
    const game = isRecord(given) ? given.game : given;
    if (!game?.history) throw new TypeError('load takes a game or a record');
    dealer.noteLoaded(game);
    refresh();
    if (isRecord(given)) return replace(given, 'load');
    if (game === tab.record.game) return;
    const entry = findEarlier(tab, game);
    const known =
      saveOf(game) === saveOf(tab.record.game) ? tab.record : entry && unpackRecord(entry.record);
    replace(known ? { ...known, game } : recordFor(game), 'load');
  }

  function configure(settings: Settings): void {
    dealer.configure(settings);
    if ('rules' in settings) host.rules = createRules(settings.rules);
    if ('seed' in settings) host.seed = settings.seed;
    if ('undo' in settings && settings.undo !== tab.undo) commit({ ...tab, undo: settings.undo });
    if ('paused' in settings) store.setState({ paused: settings.paused });
    if ('user' in settings) changeUser(settings.user);
  }

  /** Another user's game leaves the board, and is listed only for them. */
  function changeUser(user?: string): void {
    refresh();
    commit({ ...tab, user });
    if (mayPlay(tab, tab.record)) return;
    replace({ ...createRecord(options.game ?? dealer.deal({ seed: host.seed })), user }, 'restart');
    if (dealer.hostDeals()) restart();
  }

  // Server and browser must agree on the initial state, so chance and storage only come after it.
  if (pending && !dealer.hostDeals())
    commit({ ...tab, record: createRecord(dealer.deal()) }, 'restart');
  refresh();
  return Object.assign(store, { entries });
}
