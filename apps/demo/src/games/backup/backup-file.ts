// Reads a backup of any version. docs/demo.md describes the file.

import * as v from 'valibot';
import {
  factsOf,
  gameOf,
  trackedShape,
  milliseconds as ms,
  NO_SAVE,
} from '../archive/archived-game.js';
import type { ArchivedGame } from '../archive/archived-game.js';
import type { Note } from '../archive/database.js';
import { wholeNumber } from '../format.js';
import { ALL_MODES, MODES, PRESETS } from '../modes.js';
import { oldGames, oldNotes } from '../old/old-games.js';
import type { Entries } from '../old/old-lists.js';
import { readSave, SLOT_NAME, unreadableIn } from '../old/old-slots.js';

/** What a backup begins with. */
export const HEADING = { format: '2048-backup', version: 2 } as const;

export interface Backup {
  readonly games: ArchivedGame[];
  /** Those that have no ids of their own. */
  readonly oldGames: ArchivedGame[];
  readonly notes: Note[];
  /** The settings, as localStorage holds them. */
  readonly settings?: string;
  /** Entries of localStorage that this release cannot read. */
  readonly unreadable: Entries;
  readonly someUnreadable: boolean;
}

export type BackupFault = 'not-a-backup' | 'damaged' | 'newer' | 'too-large' | 'unreadable';
export type OnProgress = (share: number) => void;

const count = wholeNumber();
const text = v.string();
const limit = v.optional(ms);

const heading = v.object({ format: v.literal(HEADING.format), version: wholeNumber(1) });
const contentShape = v.object({
  games: v.array(v.unknown()),
  entries: v.optional(v.record(text, text), {}),
  settings: v.optional(text),
  notes: v.optional(
    v.array(v.object({ topic: text, key: text, writtenAt: ms, data: v.unknown() })),
    [],
  ),
});

const version1Game = v.object({ slot: text, save: text, inHand: v.boolean() });
const version2Game = v.object({
  ...trackedShape.entries,
  id: text,
  slot: v.pipe(text, v.regex(SLOT_NAME)),
  save: text,
  startedAt: ms,
  playedAt: ms,
  clock: v.object({ ms, since: limit, limitMs: limit, realTime: v.optional(v.boolean()) }),
  edits: v.array(v.tuple([text, count])),
  rows: count,
  cols: count,
  preset: v.picklist(PRESETS),
  mode: v.picklist(ALL_MODES),
  seed: text,
  score: count,
  tile: count,
});

function readVersion1(data: unknown, entries: Entries): ArchivedGame | undefined {
  const { slot, save, inHand } = v.parse(version1Game, data);
  const game = readSave(slot, save, entries);
  // A timed game that has lost its clock would finish in no time.
  const hasLostClock = game && MODES[game.mode].timed && game.clock.ms === 0;
  return game && { ...game, inHand, fair: hasLostClock ? false : undefined };
}

/** Each save is played through, so that the archive's facts are always those of its games. */
function readVersion2(data: unknown): ArchivedGame | undefined {
  const { success, output } = v.safeParse(version2Game, data);
  if (!success) return undefined;
  if (!output.save) return { ...output, ...NO_SAVE };
  const game = gameOf(output);
  const facts = game && factsOf(output.slot, game);
  return facts && { ...output, ...facts, tile: Math.max(facts.tile, output.tile) };
}

export function parseBackup(file: string, onProgress?: OnProgress): Backup | BackupFault {
  try {
    const data: unknown = JSON.parse(file);
    const { version } = v.parse(heading, data);
    if (version > HEADING.version) return 'newer';
    const { games: listed, entries, notes, settings } = v.parse(contentShape, data);
    const games = listed.flatMap((game, index) => {
      onProgress?.(index / listed.length);
      return (version === 1 ? readVersion1(game, entries) : readVersion2(game)) ?? [];
    });
    const unreadable = unreadableIn(entries);
    return {
      games: version === 1 ? [] : games,
      oldGames: oldGames(entries, version === 1 ? games : []),
      notes: [...notes, ...oldNotes(entries)],
      settings: settings ?? entries['2048:settings'],
      unreadable,
      someUnreadable: games.length < listed.length || Object.keys(unreadable).length > 0,
    };
  } catch {
    return file.includes(`"${HEADING.format}"`) ? 'damaged' : 'not-a-backup';
  }
}
