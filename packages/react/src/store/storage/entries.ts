// Reads and writes a store's entries, which docs/saves.md describes.
import { parseGame, reduce, type Action, type Refusal, type Result } from '@2048/core';
import type { Asked } from '../asked.js';
import { randomSeed } from '../deal.js';
import { playsOn } from '../records/compare.js';
import type { Games } from '../records/earlier-games.js';
import { edit, packRecord, saveOf, unpackRecord, withGame } from '../records/record.js';
import type { GameRecord, PackedRecord } from '../records/record.js';
import { OLDER_ENTRIES, OLDER_RULES, olderSaves, recordOfSave } from './older-entries.js';
import { readEntry, writeEntry, type RecordsEntry } from './records-entry.js';
import type { ScopedStorage } from './scoped-storage.js';

/** A copy of the game on the board, as a plain save. */
const SAVE = '';
/** Everything, in one entry, so that a write either happens whole or not at all. */
const RECORDS = ':records:v1';
const MOST_WRITERS = 20;

export interface Stored extends Asked {
  readonly record?: GameRecord;
  readonly earlier: readonly PackedRecord[];
  /** Why the game could not be read. */
  readonly refusal?: Refusal;
  /** Another tab wrote this without having seen our last write. */
  readonly lacksOurWrite?: boolean;
}

/** Both throw if storage does. */
export interface Entries {
  /** Gives the very same object until storage changes. */
  read(): Stored;
  /** Replaces what was just read. */
  write(games: Games, asked: Asked, actions?: readonly Action[]): Stored;
}

/** A short name for a save: its length, and the checksum that it ends in. */
function stampOf(save: string): string {
  return save.length + save.slice(-12);
}

export function createEntries(storage: ScopedStorage): Entries {
  const { get, set } = storage;
  const readTexts = (): string[] => [SAVE, RECORDS, ...OLDER_ENTRIES].map(get);
  let texts: string[] = [];
  let stored: Stored = { earlier: [] };
  let unreadable: string[] = [];
  let writes: readonly string[] = [];
  let ourWrite: string | undefined;

  /** Keeps what cannot be read, which a later release may open. */
  function open(save: string): Result {
    const result = parseGame(save);
    if (save && !result.ok) unreadable.push(save);
    return result;
  }

  /** Unlike parsing the save, following the actions costs the same at any length. */
  function follow(save: string, { before, actions }: Partial<RecordsEntry>): Result {
    const game = stored.record?.game;
    if (game && saveOf(game) === save) return { ok: true, game };
    if (game && actions && stampOf(saveOf(game)) === before)
      return { ok: true, game: actions.reduce(reduce, game) };
    return open(save);
  }

  function parse([save = '', text = '']: string[]): Stored {
    const entry = readEntry(text);
    unreadable = text && !entry ? [text] : [];
    writes = entry?.writes ?? [];
    const lacksOurWrite = !!ourWrite && !writes.includes(ourWrite);
    if (lacksOurWrite) ourWrite = undefined;

    const [first, ...rest] = entry?.records ?? [];
    const older = olderSaves(storage).flatMap((each) => {
      const result = open(each);
      return result.ok ? packRecord(recordOfSave(storage, each, result.game)) : [];
    });
    const common = { lacksOurWrite, rules: get(OLDER_RULES) || entry?.rules, seed: entry?.seed };

    // The copy follows its entry, so it may be late. Anything else in `SAVE` was put there by an older
    // release, a host or a tab that wrote at the same time.
    const isLate = stampOf(save) === entry?.before || (save === texts[0] && text !== texts[1]);
    const isCopy = entry && first && (isLate || save === first.save);
    const earlier = [...older, ...(isCopy ? rest : (entry?.records ?? []))];
    const result = isCopy ? follow(first.save, entry) : open(save);
    if (!result.ok) return { ...common, earlier, refusal: save ? result.error : undefined };
    const { game } = result;
    if (isCopy) return { ...common, earlier, record: withGame(first, game) };

    const former = first && unpackRecord(first);
    const bare = { ...recordOfSave(storage, save, game), user: former?.user };
    return {
      ...common,
      earlier,
      record: former && playsOn(game, former.game) ? edit(former, game) : bare,
    };
  }

  function copyAside(text: string): void {
    let copy = 1;
    while (!['', text].includes(get(`:unreadable:${copy}`))) copy++;
    set(`:unreadable:${copy}`, text);
  }

  return {
    read() {
      const latest = readTexts();
      if (latest.some((text, index) => text !== texts[index])) stored = parse(latest);
      texts = latest;
      return stored;
    },

    write(games, asked, actions) {
      unreadable.forEach(copyAside);
      const current = packRecord(games.record);
      const name = randomSeed();
      const entry: RecordsEntry = {
        ...asked,
        records: [current, ...games.earlier],
        writes: [...writes.filter((write) => write !== ourWrite).slice(-MOST_WRITERS), name],
        before: stampOf(get(SAVE)),
        actions,
      };
      set(RECORDS, writeEntry(entry));
      ourWrite = name;
      for (const suffix of OLDER_ENTRIES) set(suffix, '');
      set(SAVE, current.save);
      [texts, unreadable, writes] = [readTexts(), [], entry.writes];
      stored = { ...games, ...asked };
      return stored;
    },
  };
}
