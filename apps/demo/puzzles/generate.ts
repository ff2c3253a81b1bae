// Writes the shipped puzzles, one a line. The same solver always gives the same set.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { keyOf, LEVELS, type Level } from '../src/features/puzzles/puzzle.js';
import { judge, type ShippedPuzzle } from './judge.js';
import { positionsOf } from './positions.js';

const FILE = join(import.meta.dirname, '../src/features/puzzles/shipped.json');

/** As in a round: two easy, two medium and one hard. */
const WANTED: Record<Level, number> = { easy: 62, medium: 62, hard: 31 };
/** No lesson may have more than this share of a level. */
const MOST_OF_ONE_LESSON = 0.4;
/** After a puzzle, its game moves on this far, so that no two look alike. */
const MOVES_APART = 30;
const MOST_GAMES = 1000;

const puzzles: ShippedPuzzle[] = [];

function atLevel(level: Level): ShippedPuzzle[] {
  return puzzles.filter((puzzle) => puzzle.level === level);
}

function isWanted({ level, lesson }: ShippedPuzzle): boolean {
  const kept = atLevel(level);
  const alike = kept.filter((puzzle) => puzzle.lesson === lesson);
  return kept.length < WANTED[level] && alike.length < WANTED[level] * MOST_OF_ONE_LESSON;
}

/** Spreads each lesson's puzzles evenly, so that a round has several kinds. */
function mixed(level: readonly ShippedPuzzle[]): ShippedPuzzle[] {
  function placeOf(puzzle: ShippedPuzzle): number {
    const alike = level.filter(({ lesson }) => lesson === puzzle.lesson);
    return alike.indexOf(puzzle) / alike.length;
  }
  return level.toSorted((one, other) => placeOf(one) - placeOf(other));
}

for (let game = 0; LEVELS.some((level) => atLevel(level).length < WANTED[level]); game++) {
  if (game === MOST_GAMES) throw new Error(`${game} games gave only ${puzzles.length} puzzles.`);
  let from = 0;
  for (const [move, board] of positionsOf(`puzzles ${game}`).entries()) {
    const puzzle = move >= from && judge(board, isWanted);
    if (!puzzle) continue;
    puzzles.push(puzzle);
    from = move + MOVES_APART;
  }
  console.log(
    `Game ${game + 1}:`,
    LEVELS.map((each) => `${atLevel(each).length} ${each}`).join(', '),
  );
}

// Two games can come to the same board.
const graded = LEVELS.flatMap((level) => mixed(atLevel(level)));
const distinct = new Map(graded.map((puzzle) => [keyOf(puzzle), puzzle]));
const lines = [...distinct.values()].map((puzzle) => JSON.stringify(puzzle));
writeFileSync(FILE, `[\n${lines.join(',\n')}\n]\n`);
