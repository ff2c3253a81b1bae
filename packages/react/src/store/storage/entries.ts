import { parseGame, reduce, ruleSetName } from '@2048/core';
import type { Action, Game, Refusal, Rules } from '@2048/core';
import { areSame, isAmong, open, toBringBack, without, type Saved } from '../earlier-games.js';
import type { GameStorage } from '../state.js';
import { NO_GAME, type Stored } from './reconcile.js';

// What follows the storage key in each entry's name. docs/saves.md describes them.
const GAME = '';
const EARLIER = ':earlier:v1';
const REPLACED = ':replaced';
const RULES = ':rules:v1';
const ACTIONS = ':actions:v1';

/** From this many characters, a save takes longer to replay than its latest actions take to write. */
const LONG_SAVE = 1000;

/** A programmer's mistake. It is thrown on, where any other fault of storage is only reported. */
export class AsyncStorageError extends TypeError {}

interface Reading extends Stored {
  /** Why the current game could not be read. */
  readonly refusal?: Refusal;
}

interface Writing {
  readonly current: Saved;
  /** What made `current` from the game that was just read, if nothing but actions did. */
  readonly actions: readonly Action[] | undefined;
  readonly earlier: readonly Saved[];
  /** Games that leave the earlier ones only because `current` goes on from them. */
  readonly continued: readonly Saved[];
}

/** One game's entries in storage. Every method throws if storage does. */
export interface Entries {
  /** An entry by what follows the storage key, or '' if there is none. */
  get(suffix: string): string;
  set(suffix: string, text: string): void;
  read(): Reading;
  /** Replaces what was just read. If it fails part of the way, every game is still in some entry. */
  write(writing: Writing): void;
}

function describeRules(rules: Rules): string {
  return `${ruleSetName(rules)}-${rules.target}`;
}

/** A short name for a save: its length, and the checksum that it ends in. */
function stampOf(save: string): string {
  return `${save.length}${save.slice(-12)}`;
}

function toLines(games: readonly Saved[]): string {
  return games.map(({ save }) => save.replaceAll('\n', '')).join('\n');
}

/** Storage is given as a function, since merely naming `localStorage` throws where it is blocked. */
export function createEntries(
  storage: () => GameStorage,
  storageKey: string,
  hostRules: () => Rules,
): Entries {
  // What was last read or written, so that nothing is parsed twice.
  let current = NO_GAME;
  let refusal: Refusal | undefined;
  let replaced = NO_GAME;
  let listed = { lines: '', games: [] as readonly Saved[] };

  function get(suffix: string): string {
    const text: unknown = storage().getItem(storageKey + suffix) ?? '';
    if (typeof text === 'string') return text;
    throw new AsyncStorageError(
      'storage.getItem must return a string or null, not a promise. For a backend, use syncGame',
    );
  }

  function set(suffix: string, text: string): void {
    if (get(suffix) !== text) storage().setItem(storageKey + suffix, text);
  }

  /** For an entry that only repeats what others hold. If storage is full, it is emptied instead. */
  function setIfRoom(suffix: string, text: string): void {
    try {
      set(suffix, text);
    } catch {
      set(suffix, '');
    }
  }

  /**
   * The game in a save, reached by playing another tab's latest actions on the game that was last
   * read. Unlike parsing the save, that costs the same at any length. Undefined if they do not fit.
   */
  function follow(save: string): Game | undefined {
    try {
      const [from, to, actions]: [string, string, Action[]] = JSON.parse(get(ACTIONS));
      if (current.game && from === stampOf(current.save) && to === stampOf(save))
        return actions.reduce(reduce, current.game);
    } catch {
      // The entry is missing or damaged, so the save will be parsed.
    }
    return undefined;
  }

  function readCurrent(): void {
    const save = get(GAME);
    if (save === current.save) return;
    const followed = follow(save);
    const result = followed ? { ok: true as const, game: followed } : parseGame(save);
    current = { save, game: result.ok ? result.game : null };
    refusal = result.ok || !save ? undefined : result.error;
  }

  function readEarlier(): readonly Saved[] {
    const lines = get(EARLIER);
    if (lines !== listed.lines)
      listed = { lines, games: lines.split('\n').flatMap((save) => (save ? { save } : [])) };
    const save = get(REPLACED);
    if (save !== replaced.save) replaced = save ? { save } : NO_GAME;
    // That game is usually listed too, but a tab that runs the first release writes only this entry.
    return [...without([replaced], listed.games).filter(open), ...listed.games];
  }

  function writeEarlier(games: readonly Saved[]): void {
    const lines = toLines(games);
    set(EARLIER, lines);
    listed = { lines, games };
  }

  function copyAside({ save }: Saved): void {
    let copy = 1;
    while (!['', save].includes(get(`:unreadable:${copy}`))) copy++;
    set(`:unreadable:${copy}`, save);
  }

  /** The host's rules go first, since another tab reads them as soon as it hears of the game. */
  function writeCurrent(next: Saved): void {
    const formerRules = get(RULES);
    set(RULES, describeRules(hostRules()));
    try {
      set(GAME, next.save);
    } catch (error) {
      set(RULES, formerRules);
      throw error;
    }
    current = next;
    refusal = undefined;
  }

  return {
    get,
    set,

    read() {
      readCurrent();
      const [theirs, ours] = [get(RULES), describeRules(hostRules())];
      const foreign =
        !!current.game &&
        theirs !== '' &&
        theirs !== ours &&
        describeRules(current.game.state.rules) !== ours;
      return { current, refusal, foreign, earlier: readEarlier() };
    },

    write({ current: next, actions, earlier, continued }) {
      const former = readEarlier();
      const listChanges = !areSame(earlier, listed.games) || !areSame(earlier, former);
      const leaving = listChanges ? [current, replaced, ...former] : [current];
      // Text that cannot be read is never overwritten without a copy: a later release may open it.
      for (const saved of without(leaving, [NO_GAME, ...earlier]))
        if (!open(saved)) copyAside(saved);

      if (listChanges) {
        // A game that is in play again stays listed until it has been written as the current one.
        const inPlayAgain = former.filter((saved) => isAmong(continued, saved));
        writeEarlier([...earlier, ...without(inPlayAgain, earlier)]);
        set(REPLACED, '');
      }
      if (actions && next.save.length > LONG_SAVE)
        setIfRoom(ACTIONS, JSON.stringify([stampOf(current.save), stampOf(next.save), actions]));
      writeCurrent(next);
      if (listChanges) {
        writeEarlier(earlier);
        setIfRoom(REPLACED, toBringBack(earlier)?.save ?? '');
      }
    },
  };
}
