import {
  isFinished,
  largestTileMade,
  parseGame,
  ruleSetName,
  toBoard,
  type Board,
  type Game,
  type GameState,
} from '@2048/core';
import { packRecord, unpackRecord, type GameRecord, type PackedRecord } from '@2048/react';
import { dayAt, dayOf, stillCounts } from '../days.js';
import { atEnd, isOwnWork, startingState } from '../facts.js';
import { categoryOf, MODES, type Category } from '../modes.js';
import { isChallenge, modeOf } from '../slot-names.js';

export interface Result {
  readonly score: number;
  /** The largest that was made. */
  readonly tile: number;
  readonly won?: boolean;
  /** The time of a sprint that reached its target. */
  readonly ms?: number;
}

/** The milliseconds played when each milestone tile was first made. */
export type Splits = Readonly<Record<string, number>>;

export interface StoredReview {
  /** The version of the judge that made it. */
  readonly judge: number;
  readonly summary: unknown;
}

/** What follows from a save, so that no list has to parse one. Undone moves count as made. */
interface Facts extends Category {
  readonly seed: string;
  readonly board: Board;
  readonly score: number;
  readonly tile: number;
  readonly moves: number;
  readonly finished: boolean;
  readonly assisted: boolean;
  /** Names the position that a practice try began at. */
  readonly start?: string;
}

/** A store's record, with all that lists need. `save` is empty where an old release kept only the result. */
export interface ArchivedGame extends Omit<PackedRecord, keyof Facts>, Facts {
  readonly slot: string;
  /** It is the one that its slot's screen shows. */
  readonly inHand: boolean;
  /** It is in the statistics. */
  readonly counted: boolean;
  /** The best that the player's own work in it came to, in a mode that counts. */
  readonly result?: Result;
  /** The same, before the first undo. */
  readonly withoutUndo?: Result;
  readonly splits: Splits;
  /** It was begun before the site had a clock, so its times are too short for splits. */
  readonly untimed?: boolean;
  /** Overrules `setsRecords`, for a game from an old release. */
  readonly fair?: boolean;
  /** A daily game that was won or ended in time for the streak. */
  readonly inStreak?: boolean;
  /** A challenge's link, which alone has the score to beat. */
  readonly link?: string;
  readonly review?: StoredReview;
  /** Set if this is no game, but stands for those of which an old release kept only totals and records. */
  readonly standsFor?: { readonly games: number; readonly wins: number };
}

export function startName(state: GameState): string {
  return JSON.stringify([toBoard(state), state.score, ruleSetName(state.rules)]);
}

export function factsOf(slot: string, game: Game): Facts {
  const { state } = atEnd(game);
  const { rows, cols, scoring } = state.rules;
  const mode = modeOf(slot);
  return {
    rows,
    cols,
    preset: scoring === 'total' ? 'tally' : 'classic',
    mode,
    seed: String(game.seed),
    board: toBoard(state),
    score: state.score,
    tile: largestTileMade(game),
    moves: game.length,
    finished: isFinished(game),
    assisted: game.assisted,
    start: mode === 'practice' ? startName(startingState(game)) : undefined,
  };
}

/** A record as the archive keeps it, from what the record alone can tell. */
export function describe(slot: string, record: GameRecord, inHand: boolean): ArchivedGame {
  const { game, clock, playedAt } = record;
  const facts = factsOf(slot, game);
  const { mode, score, tile, finished } = facts;
  const { won, rules } = atEnd(game).state;
  const counts = MODES[mode].counts && categoryOf(rules, mode) && isOwnWork(game);
  const ms = MODES[mode].sprint && won && clock.ms > 0 ? clock.ms : undefined;
  const result = counts ? { score, tile, won, ms } : undefined;
  const isDone = won || finished;
  return {
    ...packRecord(record),
    ...facts,
    slot,
    inHand,
    counted: isDone && result !== undefined,
    result,
    withoutUndo: game.undos === 0 ? result : undefined,
    splits: {},
    inStreak: mode === 'daily' && isDone && stillCounts(dayOf(game.seed), dayAt(playedAt)),
  };
}

/** A challenge is played on tiles that can be known, so it sets no personal record. */
export function setsRecords({ fair, slot }: ArchivedGame): boolean {
  return fair ?? !isChallenge(slot);
}

/** The time played. A timed game's clock runs on for as long as it is in hand. */
export function timeOf({ clock, inHand }: ArchivedGame): number {
  const { ms, since, limitMs = Infinity } = clock;
  return since !== undefined && inHand ? Math.min(ms + Date.now() - since, limitMs) : ms;
}

/** Whether play is over. A timed game also ends when its time is up, or by being put aside. */
export function hasEnded(game: ArchivedGame): boolean {
  const { timed = false, limitMs = Infinity } = MODES[game.mode];
  return game.finished || (timed && !game.inHand) || timeOf(game) >= limitMs;
}

/** The record alone, for a store to load. */
export function recordOf(archived: ArchivedGame): GameRecord | null {
  const { id, save, startedAt, playedAt, clock, edits } = archived;
  return unpackRecord({ id, save, startedAt, playedAt, clock, edits });
}

export function gameOf({ save }: Pick<ArchivedGame, 'save'>): Game | undefined {
  const parsed = parseGame(save);
  return parsed.ok ? parsed.game : undefined;
}
