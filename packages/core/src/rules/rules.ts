import { isTileValue, MAX_SIDE, MIN_SIDE, type Size } from './board.js';
import { ensureInteger, outOfRange } from '../range.js';

/** Everything that makes one kind of game differ from another. */
export interface Rules extends Size {
  /** The tile that wins: a power of two, 4 or more. Default `min(2048, 2 ** cells)`. */
  readonly target: number;
  /** The chance, from 0 to 1, that a new tile is a 4. Default 0.1. */
  readonly fourChance: number;
  /** `merges` (default) adds up every merged tile; `total` is the total of the board. */
  readonly scoring: 'merges' | 'total';
  /** The game is over after this many turns: 1 or more. No limit by default. */
  readonly maxMoves?: number;
  /** How many undos a game allows in all: 0 or more. No limit by default. */
  readonly maxUndos?: number;
  /** The player may swap and remove tiles, with uses that merges earn. Off by default. */
  readonly powerUps?: boolean;
}

/** `classic` is the original web game, and the default. `tally` is the console game. */
export const presets = {
  classic: { fourChance: 0.1, scoring: 'merges' },
  tally: { fourChance: 0.25, scoring: 'total' },
} as const satisfies Record<string, Partial<Rules>>;

function defaultTarget({ rows, cols }: Size): number {
  return Math.min(2048, 2 ** (rows * cols));
}

/** Fills in the defaults, and leaves out the optional rules that are off. Throws if an option is out of range. */
export function createRules(options: Partial<Rules> = {}): Rules {
  if (!options || typeof options !== 'object') {
    throw outOfRange('rules', 'an object, such as presets.tally', options);
  }
  const {
    rows = 4,
    cols = 4,
    target = defaultTarget({ rows, cols }),
    fourChance = 0.1,
    scoring = 'merges',
    maxMoves,
    maxUndos,
    powerUps = false,
  } = options;

  ensureInteger('rows', rows, MIN_SIDE, MAX_SIDE);
  ensureInteger('cols', cols, MIN_SIDE, MAX_SIDE);
  if (!isTileValue(target) || target < 4) {
    throw outOfRange('target', 'a power of two from 4 to 2^101', target);
  }
  if (!Number.isFinite(fourChance) || fourChance < 0 || fourChance > 1) {
    throw outOfRange('fourChance', 'a number from 0 to 1', fourChance);
  }
  if (scoring !== 'merges' && scoring !== 'total') {
    throw outOfRange('scoring', '"merges" or "total"', scoring);
  }
  if (maxMoves !== undefined) ensureInteger('maxMoves', maxMoves, 1);
  if (maxUndos !== undefined) ensureInteger('maxUndos', maxUndos, 0);
  if (typeof powerUps !== 'boolean') throw outOfRange('powerUps', 'true or false', powerUps);
  return {
    rows,
    cols,
    target,
    fourChance,
    scoring,
    ...(maxMoves !== undefined && { maxMoves }),
    ...(maxUndos !== undefined && { maxUndos }),
    ...(powerUps && { powerUps }),
  };
}

/**
 * One name for all games whose scores can be compared, such as `4x4-0.1-merges` or
 * `4x4-0.1-merges-50moves-3undos-powerups`. The target is left out: it changes no score.
 */
export function ruleSetName(rules: Partial<Rules>): string {
  const { rows, cols, fourChance, scoring, maxMoves, maxUndos, powerUps } = createRules(rules);
  let name = `${rows}x${cols}-${fourChance}-${scoring}`;
  if (maxMoves !== undefined) name += `-${maxMoves}moves`;
  if (maxUndos !== undefined) name += `-${maxUndos}undos`;
  return powerUps ? `${name}-powerups` : name;
}

export function isOutOfMoves({ maxMoves = Infinity }: Rules, moveCount: number): boolean {
  return moveCount >= maxMoves;
}

/** Applies changes to rules. A target that was the default follows the new size. */
export function amendRules(rules: Rules, changes?: Partial<Rules>): Partial<Rules> {
  const target = rules.target === defaultTarget(rules) ? undefined : rules.target;
  return { ...rules, target, ...changes };
}
