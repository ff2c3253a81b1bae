import { directions, type Direction } from '../rules/direction.js';
import type { CompactTurn } from '../rules/turn.js';

// Two bits a move, and three moves to a character of the URL-safe base64 alphabet.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

/** The number of a turn's direction, or 0 if it has none. */
function bitsOf(turn: CompactTurn = 'up'): number {
  if (typeof turn === 'string') return directions.indexOf(turn);
  return turn.type === 'move' ? bitsOf(turn.direction) : 0;
}

export function packMoves(turns: readonly CompactTurn[]): string {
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
