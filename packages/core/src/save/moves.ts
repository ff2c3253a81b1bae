import { directions, type Direction } from '../rules/direction.js';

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

export function unpackMoves(text: string, length: number): Direction[] {
  return Array.from({ length }, (_, index) => {
    const code = ALPHABET.indexOf(text.charAt(index / 3));
    return directions[(code >> ((index % 3) * 2)) & 3] ?? 'up';
  });
}
