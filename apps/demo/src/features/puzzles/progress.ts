// Where a round comes from, and what is kept of it.

import * as v from 'valibot';
import type { ArchivedGame } from '../../games/archive/archived-game.js';
import { readProgress, writeProgress } from '../../games/archive/progress.js';
import { reviewedGames } from '../../games/archive/queries.js';
import { LESSON_FOR_REASON } from '../../games/lessons.js';
import { summaryOf } from '../../games/review/summary.js';
import { keyOf, puzzleShape, type Puzzle } from './puzzle.js';
import { chooseRound, historyShape, type History } from './round.js';
import shipped from './shipped.json';
import { turnPuzzle, WAYS } from './turn.js';

/** Older games show habits that the player may have left behind. */
const RECENT_GAMES = 50;

/** A puzzle in a round. */
export interface DealtPuzzle {
  readonly original: Puzzle;
  readonly turned: Puzzle;
  /** How it went before. */
  readonly history?: History;
}

function turningPointsOf(game: ArchivedGame): Puzzle[] {
  const summary = game.assisted ? undefined : summaryOf(game);
  if (!summary) return [];
  const { strength, horizon, fourChance, turningPoints } = summary;
  return turningPoints
    .map(({ board, best, played, chance, bestChance, reason }) => ({
      board,
      best,
      against: played,
      chances: { [played]: chance, [best]: bestChance },
      lesson: LESSON_FOR_REASON[reason.kind],
      review: { strength, horizon, fourChance },
    }))
    .filter((puzzle) => v.is(puzzleShape, puzzle));
}

async function readHistories(): Promise<Map<string, History>> {
  const histories = new Map<string, History>();
  for (const [key, data] of Object.entries(await readProgress('puzzles'))) {
    if (v.is(historyShape, data)) histories.set(key, data);
  }
  return histories;
}

export async function dealRound(): Promise<DealtPuzzle[]> {
  // Without an archive there are still the shipped puzzles.
  const games = await reviewedGames(RECENT_GAMES).catch(() => []);
  const histories = await readHistories();
  const own = games.flatMap(turningPointsOf);
  const sources = { own, shipped: v.parse(v.array(puzzleShape), shipped), histories };

  return chooseRound(sources, Date.now()).map((original) => {
    const history = histories.get(keyOf(original));
    return { original, turned: turnPuzzle(original, (history?.tries ?? 0) % WAYS), history };
  });
}

export function keepResult({ original, history }: DealtPuzzle, solved: boolean): Promise<void> {
  const tries = (history?.tries ?? 0) + 1;
  const next: History = { tries, at: Date.now(), missed: solved ? undefined : original };
  return writeProgress('puzzles', keyOf(original), next);
}
