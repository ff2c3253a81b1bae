import {
  isFinished,
  isTouched,
  largestTileMade,
  parseGame,
  ruleSetName,
  toBoard,
} from '@2048/core';
import type { Board, Game, GameState } from '@2048/core';
import { packRecord, type GameRecord, type PackedRecord } from '@2048/react';
import * as v from 'valibot';
import { dayAt, dayOf, stillCounts } from '../days.js';
import { atEnd, isOwnWork, startingState } from '../facts.js';
import { wholeNumber } from '../format.js';
import { categoryOf, MODES, type Category } from '../modes.js';
import { isChallenge, modeOf } from '../slot-names.js';

const count = wholeNumber();
const flag = v.optional(v.boolean());
export const milliseconds = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

/** `tile` is the largest that was made, and `ms` the time of a sprint that reached its target. */
const resultShape = v.object({
  score: count,
  tile: count,
  won: flag,
  ms: v.optional(milliseconds),
});

/** What the archive knows of a game that its save does not tell. A backup is checked against it. */
export const trackedShape = v.object({
  /** It is the one that its slot's screen shows. */
  inHand: v.boolean(),
  /** It is in the statistics. */
  counted: v.boolean(),
  /** The best that the player's own work in it came to, in a mode that counts. */
  result: v.optional(resultShape),
  /** The same, before the first undo. */
  withoutUndo: v.optional(resultShape),
  /** The time played when each milestone tile was first made. */
  splits: v.record(v.string(), milliseconds),
  /** It was begun before the site had a clock, so its times are too short for splits. */
  untimed: flag,
  /** Whether a game from an old release may set records, where its slot does not tell. */
  fair: flag,
  /** A daily game that was won or ended in time for the streak. */
  inStreak: flag,
  /** A challenge's link, which alone has the score to beat. */
  link: v.optional(v.string()),
  /** `judge` is the version of the reviewer that made it. */
  review: v.optional(v.object({ judge: v.number(), summary: v.unknown() })),
  /** Set if this is no game, but stands for those of which an old release kept only totals and records. */
  standsFor: v.optional(v.object({ games: count, wins: count })),
});

type Tracked = Readonly<v.InferOutput<typeof trackedShape>>;
export type Result = v.InferOutput<typeof resultShape>;
export type Splits = Tracked['splits'];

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

/** A store's record, with all that lists need. */
export interface ArchivedGame extends Omit<PackedRecord, keyof Facts>, Facts, Tracked {
  readonly slot: string;
}

/** The facts of a game of which an old release kept only the result. */
export const NO_SAVE = { save: '', board: [], moves: 0, finished: true, assisted: false };

/** Enough of a game to tell whether it can be played on. */
export type Playing = Pick<ArchivedGame, 'mode' | 'finished' | 'inHand' | 'clock'>;

/** A game needs a move, unless it is a board that was loaded. */
export function isWorthArchiving(slot: string, game: Game): boolean {
  return slot === 'loaded' ? isTouched(game) : game.length > 0;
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
export function timeOf({ clock, inHand }: Playing): number {
  const { ms, since, limitMs = Infinity } = clock;
  return since !== undefined && inHand ? Math.min(ms + Date.now() - since, limitMs) : ms;
}

/** Whether play is over. A timed game also ends when its time is up, or by being put aside. */
export function hasEnded(game: Playing): boolean {
  const { timed = false, limitMs = Infinity } = MODES[game.mode];
  return game.finished || (timed && !game.inHand) || timeOf(game) >= limitMs;
}

export function gameOf({ save }: Pick<ArchivedGame, 'save'>): Game | undefined {
  const parsed = parseGame(save);
  return parsed.ok ? parsed.game : undefined;
}
