import { sizeOf, type Board } from './board.js';
import { OPENING_USES } from './power-ups.js';
import { hashText, type Seed } from './random.js';
import { ensureInteger, outOfRange } from '../range.js';
import { createRules, type Rules } from './rules.js';
import { isStuck } from './slide.js';
import { afterSpawn, chooseSpawn } from './spawn.js';
import { toCells, toValues, totalOf, type GameState, type Tile } from './state.js';

/** What a game starts from. */
export interface GameOptions {
  /** The same seed, rules and moves always give the same game. */
  readonly seed: Seed;
  readonly rules?: Partial<Rules>;
  /** A position to start from. It sets the size, and gets no opening tiles. */
  readonly board?: Board;
  /** The score so far. `total` scoring ignores it: there the score is the board's total. */
  readonly score?: number;
}

const OPENING_TILES = 2;

/** The state before the first move. */
export function openingState({ seed, rules: asked, board, score = 0 }: GameOptions): GameState {
  if (typeof seed !== 'string' && !Number.isFinite(seed)) {
    throw outOfRange('seed', 'a string or a finite number', seed);
  }
  ensureInteger('score', score, 0);
  const given = board !== undefined;
  const rules = createRules(given ? { ...asked, ...sizeOf(board) } : asked);
  const cellCount = rules.rows * rules.cols;
  const cells = given ? toCells(board) : Array<Tile | null>(cellCount).fill(null);
  // The generator's state is a signed integer.
  let random = hashText(String(seed)) | 0;

  for (let id = 0; !given && id < OPENING_TILES; id++) {
    const { tile, cell } = chooseSpawn(cells, cellCount - id, rules.fourChance, random, id);
    cells[cell] = tile;
    random = afterSpawn(random);
  }

  const total = totalOf(cells);
  if (total === 0) throw outOfRange('board tiles', '1 or more', 0);

  return {
    rules,
    cells,
    score: rules.scoring === 'total' ? total : score,
    moveCount: 0,
    won: given && toValues(cells).some((value) => value >= rules.target),
    over: isStuck(cells, rules.cols),
    lastMove: null,
    random,
    nextId: cellCount,
    ...(rules.powerUps && { powerUps: OPENING_USES }),
  };
}
