// Reads a backup of any version. docs/demo.md describes the file.

import * as v from 'valibot';
import { factsOf, gameOf, type ArchivedGame } from '../archive/archived-game.js';
import type { Note } from '../archive/database.js';
import { wholeNumber } from '../format.js';
import { ALL_MODES, MODES, PRESETS } from '../modes.js';
import { readValues } from '../old/entries.js';
import { oldGames, oldNotes } from '../old/old-games.js';
import { readSave, SLOT_NAME } from '../old/old-slots.js';
import { HEADING } from './heading.js';

export interface Backup {
  readonly games: readonly ArchivedGame[];
  readonly notes: readonly Note[];
  /** The settings' entry of localStorage. */
  readonly settings?: string;
  /** Its games have no ids of their own. */
  readonly isOld: boolean;
  readonly someUnreadable: boolean;
}

export type BackupFault = 'not-a-backup' | 'damaged' | 'newer' | 'too-large' | 'unreadable';

/** Told of each game that has been read, with the share of them that is done. */
type OnProgress = (share: number) => void;

const count = wholeNumber();
const ms = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));
const flag = v.optional(v.boolean());
const result = v.optional(v.object({ score: count, tile: count, won: flag, ms: v.optional(ms) }));

const gameShape = v.object({
  id: v.string(),
  slot: v.pipe(v.string(), v.regex(SLOT_NAME)),
  save: v.string(),
  startedAt: ms,
  playedAt: ms,
  clock: v.object({ ms, since: v.optional(ms), limitMs: v.optional(ms), realTime: flag }),
  edits: v.array(v.tuple([v.string(), count])),
  rows: count,
  cols: count,
  preset: v.picklist(PRESETS),
  mode: v.picklist(ALL_MODES),
  seed: v.string(),
  score: count,
  tile: count,
  inHand: v.boolean(),
  counted: v.boolean(),
  result,
  withoutUndo: result,
  splits: v.record(v.string(), ms),
  untimed: flag,
  fair: flag,
  inStreak: flag,
  link: v.optional(v.string()),
  review: v.optional(v.object({ judge: v.number(), summary: v.unknown() })),
  standsFor: v.optional(v.object({ games: count, wins: count })),
});

const heading = v.object({ format: v.literal(HEADING.format), version: wholeNumber(1) });
const version1 = v.object({
  games: v.array(v.object({ slot: v.string(), save: v.string(), inHand: v.boolean() })),
  entries: v.record(v.string(), v.string()),
});
const version2 = v.object({
  settings: v.optional(v.string()),
  notes: v.array(
    v.object({ topic: v.string(), key: v.string(), writtenAt: ms, data: v.unknown() }),
  ),
  games: v.array(v.unknown()),
});

/** Each save is played through, so that the archive's facts are always those of its games. */
function readGame(data: unknown): ArchivedGame | undefined {
  const { success, output } = v.safeParse(gameShape, data);
  if (!success) return undefined;
  if (!output.save) return { ...output, board: [], moves: 0, finished: true, assisted: false };
  const game = gameOf(output);
  if (!game) return undefined;
  const facts = factsOf(output.slot, game);
  return { ...output, ...facts, tile: Math.max(facts.tile, output.tile) };
}

function readEach<Item>(
  items: readonly Item[],
  readOne: (item: Item) => ArchivedGame | undefined,
  onProgress: OnProgress,
): ArchivedGame[] {
  return items.flatMap((item, index) => {
    onProgress(index / items.length);
    return readOne(item) ?? [];
  });
}

function readVersion1(data: unknown, onProgress: OnProgress): Backup {
  const { games, entries } = v.parse(version1, data);
  const values = readValues(entries);
  function readOld({ slot, save, inHand }: (typeof games)[number]): ArchivedGame | undefined {
    const game = readSave(slot, save, entries);
    if (!game) return undefined;
    // A timed game that has lost its clock would finish in no time.
    const hasLostClock = MODES[game.mode].timed && game.clock.ms === 0;
    return { ...game, inHand, fair: hasLostClock ? false : undefined };
  }
  const listed = readEach(games, readOld, onProgress);
  return {
    games: oldGames({ entries, values, listed }),
    notes: oldNotes(values),
    settings: entries['2048:settings'],
    isOld: true,
    someUnreadable: listed.length < games.length || values.unreadable.length > 0,
  };
}

function readVersion2(data: unknown, onProgress: OnProgress): Backup {
  const content = v.parse(version2, data);
  const games = readEach(content.games, readGame, onProgress);
  return { ...content, games, isOld: false, someUnreadable: games.length < content.games.length };
}

export function parseBackup(text: string, onProgress: OnProgress = () => {}): Backup | BackupFault {
  try {
    const data: unknown = JSON.parse(text);
    const { version } = v.parse(heading, data);
    if (version > HEADING.version) return 'newer';
    return (version === 1 ? readVersion1 : readVersion2)(data, onProgress);
  } catch {
    return text.includes(`"${HEADING.format}"`) ? 'damaged' : 'not-a-backup';
  }
}
