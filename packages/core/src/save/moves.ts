import { directions, type Direction } from '../direction.js';

// Two bits a move, and three moves to a character of the URL-safe base64 alphabet.
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function packMoves(moves: readonly Direction[]): string {
  const bits = (index: number): number => directions.indexOf(moves[index] ?? 'up');
  let text = '';
  for (let index = 0; index < moves.length; index += 3) {
    text += ALPHABET.charAt(bits(index) | (bits(index + 1) << 2) | (bits(index + 2) << 4));
  }
  return text;
}

/** The moves in a text, or null unless it holds exactly that many. */
export function unpackMoves(text: string, length: number): Direction[] | null {
  const moves: Direction[] = [];
  for (let index = 0; index < length; index++) {
    const code = ALPHABET.indexOf(text.charAt(Math.floor(index / 3)));
    moves.push(directions[(code >> ((index % 3) * 2)) & 3] ?? 'up');
  }
  return packMoves(moves) === text ? moves : null;
}
