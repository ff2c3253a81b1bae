// Version 1 is frozen. It names each field that it writes, so that nothing added to a game or its
// rules later can change its text. docs/save-format.md describes it.
import type { Game } from '../history/game.js';
import { stateAt } from '../history/history.js';
import { directions, type Direction } from '../rules/direction.js';
import type { Seed } from '../rules/random.js';
import type { Rules } from '../rules/rules.js';
import { toValues } from '../rules/state.js';
import type { CompactTurn } from '../rules/turn.js';

export const FORMAT = '2048-save';

/** The first position, where the seed and rules alone do not give it. */
export interface StartV1 {
  /** Row by row, with 0 for an empty cell. */
  readonly values: readonly number[];
  readonly ids: readonly number[];
  readonly score: number;
  readonly moveCount: number;
  readonly won: boolean;
  readonly random: number;
  readonly nextId: number;
}

export interface SaveV1 {
  readonly format: typeof FORMAT;
  readonly version: 1;
  readonly rules: Pick<Rules, 'rows' | 'cols' | 'target' | 'fourChance' | 'scoring'>;
  readonly seed: Seed;
  readonly start: StartV1 | null;
  readonly length: number;
  readonly position: number;
  readonly score: number;
  readonly undos: number;
  readonly playingOn: boolean;
  readonly custom: boolean;
  readonly assisted: boolean;
  readonly moves: string;
}

// Two bits a move, and three moves to a character of the URL-safe base64 alphabet.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** The number of a turn's direction, or 0 if it has none. */
function bitsOf(turn: CompactTurn = 'up'): number {
  if (typeof turn === 'string') return directions.indexOf(turn);
  return turn.type === 'move' ? bitsOf(turn.direction) : 0;
}

function packMoves(turns: readonly CompactTurn[]): string {
  let text = '';
  for (let index = 0; index < turns.length; index += 3) {
    text += ALPHABET.charAt(
      bitsOf(turns[index]) | (bitsOf(turns[index + 1]) << 2) | (bitsOf(turns[index + 2]) << 4),
    );
  }
  return text;
}

export function directionAt(moves: string, index: number): Direction {
  const code = ALPHABET.indexOf(moves.charAt(index / 3));
  return directions[(code >> ((index % 3) * 2)) & 3] ?? 'up';
}

function startOf({ custom, history }: Game): StartV1 | null {
  if (!custom && history.first === 0) return null;
  const { cells, score, moveCount, won, random, nextId } = stateAt(history, history.first);
  const ids = cells.map((tile) => tile?.id ?? 0);
  return { values: toValues(cells), ids, score, moveCount, won, random, nextId };
}

export function writeV1(game: Game, turns: readonly CompactTurn[]): SaveV1 {
  const { state, seed, length, position, undos, playingOn, custom, assisted } = game;
  const { rows, cols, target, fourChance, scoring } = state.rules;
  return {
    format: FORMAT,
    version: 1,
    rules: { rows, cols, target, fourChance, scoring },
    seed,
    start: startOf(game),
    length,
    position,
    score: state.score,
    undos,
    playingOn,
    custom,
    assisted,
    moves: packMoves(turns),
  };
}
