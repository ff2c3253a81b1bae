// The text of a store's entries, which docs/saves.md describes.
import { parseGame, reduce, type Action, type Game, type Refusal } from '@2048/core';
import { join, nextOrder, NO_GAMES, toEntry, type EarlierGames } from '../records/earlier-games.js';
import { isRecord, packRecord, rememberSave, unpackRecord } from '../records/record.js';
import type { GameRecord } from '../records/record.js';
import { OLDER_ENTRIES, OLDER_GAMES, OLDER_RULES, OLDER_TIMES } from './older-entries.js';
import { olderSaves, recordOfSave } from './older-entries.js';
import type { StoredGames } from './reconcile.js';
import { parseJson, type ScopedStorage } from './scoped-storage.js';

const GAME = '';
const RECORD = ':record:v1';
const EARLIER = ':earlier:v2';

/** From this many characters, a save takes longer to replay than its latest actions take to write. */
const LONG_SAVE = 1000;

/** The rules and the seed that a host asked for, as text. */
export interface Asked {
  readonly rules?: string;
  readonly seed?: string;
}

/** What `RECORD` holds: all that the save in `GAME` leaves out. */
interface RecordEntry {
  readonly record: Omit<GameRecord, 'game'>;
  /** Two entries cannot be written at once, so this one names the save that it describes. */
  readonly stamp: string;
  readonly seed: Game['seed'];
  readonly asked: Asked;
  /** What made this save from the one before, so that another tab need not replay a long game. */
  readonly actions?: readonly [stampBefore: string, ...Action[]];
}

export interface Stored extends StoredGames {
  readonly save: string;
  readonly asked?: Asked;
  /** Why `save` could not be read. */
  readonly refusal?: Refusal;
}

/** Both throw if storage does. */
export interface Entries {
  /** Gives the very same object until storage changes. */
  read(): Stored;
  /** Replaces what was just read. If it fails part of the way, every game is still in some entry. */
  write(record: GameRecord, earlier: EarlierGames, asked: Asked, actions?: Action[]): Stored;
}

export const NOTHING_STORED: Stored = { save: '', earlier: NO_GAMES };

/** A short name for a save: its length, and the checksum that it ends in. */
export function stampOf(save: string): string {
  return `${save.length}${save.slice(-12)}`;
}

export function createEntries({ get, set }: ScopedStorage): Entries {
  let stored = NOTHING_STORED;
  /** The text of each entry when it was last read or written. */
  const seen = new Map<string, string>();
  /** What could not be read of the earlier games. */
  let unreadable: string[] = [];

  /** Reads entries into `seen`, and says whether any has changed. */
  function look(...suffixes: string[]): boolean {
    const changes = suffixes.filter((suffix) => get(suffix) !== (seen.get(suffix) ?? ''));
    for (const suffix of changes) seen.set(suffix, get(suffix));
    return changes.length > 0;
  }

  const withOlderTime = (game: Game): GameRecord => recordOfSave(game, parseJson(get(OLDER_TIMES)));

  function readEarlier(): EarlierGames {
    const text = get(EARLIER);
    const parsed = parseJson<EarlierGames>(text);
    const isWhole = parsed?.forgotten && parsed.games?.every?.((game) => isRecord(game?.record));
    const list = isWhole ? parsed : NO_GAMES;
    unreadable = text && !isWhole ? [text] : [];

    const saves = olderSaves(get);
    const games = saves.flatMap((save, index) => {
      const result = parseGame(save);
      if (!result.ok) {
        unreadable.push(save);
        return [];
      }
      rememberSave(result.game, save);
      return toEntry(withOlderTime(result.game), nextOrder(list) + saves.length - index);
    });
    return join(list, { games });
  }

  function readCurrent(earlier: EarlierGames): Stored {
    const save = get(GAME);
    const parsed = parseJson<RecordEntry>(get(RECORD));
    const entry = isRecord(parsed?.record) ? parsed : undefined;
    const describesSave = entry?.stamp === stampOf(save);
    // Another tab has written the record, and its save is yet to come.
    if (save === stored.save && !describesSave) return { ...stored, earlier };

    const [stampBefore, ...actions] = (describesSave && entry?.actions) || [];
    let game = stored.record?.game;
    if (game && stampBefore === stampOf(stored.save)) game = actions.reduce(reduce, game);
    else if (!game || save !== stored.save) {
      const result = parseGame(save);
      if (!result.ok) return { save, earlier, refusal: save ? result.error : undefined };
      game = result.game;
    }
    rememberSave(game, save);

    const asked = { ...entry?.asked, rules: get(OLDER_RULES) || entry?.asked?.rules };
    const record = describesSave && entry ? { ...entry.record, game } : identify(game, save, entry);
    return { save, earlier, asked, record };
  }

  /** A save with no record of its own was written by an older release, or by two tabs at once. */
  function identify(game: Game, save: string, entry?: RecordEntry): GameRecord {
    if (entry?.seed === game.seed) return { ...entry.record, game, edits: [[stampOf(save), 1]] };
    return { ...withOlderTime(game), user: entry?.record.user };
  }

  /** Text that cannot be read is never overwritten without a copy: a later release may open it. */
  function copyAside(text: string): void {
    let copy = 1;
    while (!['', text].includes(get(`:unreadable:${copy}`))) copy++;
    set(`:unreadable:${copy}`, text);
  }

  function writeEarlier(earlier: EarlierGames): void {
    unreadable.forEach(copyAside);
    for (const { record } of stored.earlier.games) {
      const stays = earlier.games.some((game) => game.record.id === record.id);
      if (!stays && !unpackRecord(record)) copyAside(record.save);
    }
    set(EARLIER, JSON.stringify(earlier));
  }

  return {
    read() {
      const listChanged = look(EARLIER, ...OLDER_GAMES);
      if (look(GAME, RECORD) || listChanged)
        stored = readCurrent(listChanged ? readEarlier() : stored.earlier);
      return stored;
    },

    write(record, earlier, asked, actions) {
      if (stored.refusal) copyAside(stored.save);
      if (earlier !== stored.earlier || OLDER_GAMES.some(get)) writeEarlier(earlier);

      const { save, ...rest } = packRecord(record);
      const entry: RecordEntry = {
        record: rest,
        stamp: stampOf(save),
        seed: record.game.seed,
        asked,
        actions:
          actions && save.length > LONG_SAVE ? [stampOf(stored.save), ...actions] : undefined,
      };
      const formerEntry = get(RECORD);
      set(RECORD, JSON.stringify(entry));
      try {
        set(GAME, save);
      } catch (error) {
        set(RECORD, formerEntry);
        throw error;
      }
      for (const suffix of OLDER_ENTRIES) set(suffix, '');
      look(GAME, RECORD, EARLIER, ...OLDER_GAMES);
      stored = { save, record, earlier, asked };
      return stored;
    },
  };
}
