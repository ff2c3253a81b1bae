import { serializeGame, type Game } from '@2048/core';
import * as v from 'valibot';
import { largestTile } from '../games/facts.js';
import { nameOf, variantFields, variantOf, type Variant } from '../games/modes.js';
import { wholeNumber, type Format } from '../storage/format.js';

const MAX_RECENT = 30;
/** Some 500,000 moves in all. The newest games keep their replays. */
const MAX_SAVED_CHARACTERS = 180_000;
/** More than the games that a slot can still return to. */
const MAX_MARKS_A_SLOT = 12;

export interface Totals extends Variant {
  readonly games: number;
  readonly wins: number;
  readonly bestScore: number;
  readonly bestTile: number;
}

export interface RecentGame extends Variant {
  readonly id: string;
  /** Milliseconds since 1970. */
  readonly time: number;
  readonly score: number;
  readonly tile: number;
  readonly won: boolean;
  /** Empty where there was no room for it. */
  readonly save: string;
}

/** Says that a game has been counted, for as long as it could be played on and end again. */
interface Mark {
  readonly slot: string;
  readonly id: string;
  readonly score: number;
  readonly won: boolean;
}

export interface Statistics {
  readonly totals: readonly Totals[];
  /** Newest first, like `marks`. */
  readonly recent: readonly RecentGame[];
  readonly marks: readonly Mark[];
}

const count = wholeNumber();
const outcome = { id: v.string(), score: count, won: v.boolean() };

export const statisticsFormat: Format<Statistics> = {
  key: '2048:statistics',
  migrations: [],
  shape: v.object({
    totals: v.array(
      v.object({
        ...variantFields,
        games: count,
        wins: count,
        bestScore: count,
        bestTile: count,
      }),
    ),
    recent: v.array(
      v.object({
        ...variantFields,
        ...outcome,
        time: wholeNumber(0, 8.64e15),
        tile: count,
        save: v.string(),
      }),
    ),
    marks: v.array(v.object({ ...outcome, slot: v.string() })),
  }),
  empty: { totals: [], recent: [], marks: [] },
};

function addToTotals(all: readonly Totals[], game: RecentGame, before?: Mark): Totals[] {
  const { rows, cols, preset } = game;
  const own = all.find((totals) => nameOf(totals) === nameOf(game));
  const totals = {
    rows,
    cols,
    preset,
    games: (own?.games ?? 0) + (before ? 0 : 1),
    wins: (own?.wins ?? 0) + (game.won && !before?.won ? 1 : 0),
    bestScore: Math.max(own?.bestScore ?? 0, game.score),
    bestTile: Math.max(own?.bestTile ?? 0, game.tile),
  };
  return [totals, ...all.filter((other) => other !== own)];
}

function addToRecent(all: readonly RecentGame[], game: RecentGame): RecentGame[] {
  let room = MAX_SAVED_CHARACTERS;
  return [game, ...all.filter(({ id }) => id !== game.id)].slice(0, MAX_RECENT).map((recent) => {
    if (recent.save.length > room) return { ...recent, save: '' };
    room -= recent.save.length;
    return recent;
  });
}

function addToMarks(all: readonly Mark[], mark: Mark): Mark[] {
  const own = all.filter(({ slot, id }) => slot === mark.slot && id !== mark.id);
  const others = all.filter(({ slot }) => slot !== mark.slot);
  return [...[mark, ...own].slice(0, MAX_MARKS_A_SLOT), ...others];
}

/** Counts a game that is the player's own work. Met again, it counts once, at its best. */
export function countGame(
  statistics: Statistics,
  game: Game,
  slot: string,
  time: number,
): Statistics {
  const { rules, score, won } = game.state;
  const variant = variantOf(rules);
  if (!variant || game.custom || game.assisted) return statistics;

  const id = `${nameOf(variant)}:${game.seed}`;
  const same = statistics.marks.filter((mark) => mark.id === id);
  const before = same[0] && {
    ...same[0],
    score: Math.max(...same.map((mark) => mark.score)),
    won: same.some((mark) => mark.won),
  };
  const tile = largestTile(game.state);
  const recent = { ...variant, id, time, score, tile, won, save: serializeGame(game) };
  const best = Math.max(score, before?.score ?? 0);

  return {
    totals: addToTotals(statistics.totals, recent, before),
    recent: before?.score === best ? statistics.recent : addToRecent(statistics.recent, recent),
    marks: addToMarks(statistics.marks, {
      slot,
      id,
      score: best,
      won: won || Boolean(before?.won),
    }),
  };
}
