import { reduce, type Game, type Turn } from '@2048/core';
import { pastWin, type Picking, type Session } from './session.js';
import type { Words } from './words/english.js';

/** The turn that the typed rows and columns spell, once there are enough of them. */
function turnOf({ powerUp, places }: Picking, cols: number): Turn | null {
  const [row, col, otherRow, otherCol] = places;
  if (row === undefined || col === undefined) return null;
  const cell = row * cols + col;
  if (powerUp === 'remove') return { type: 'remove', cell };
  if (otherRow === undefined || otherCol === undefined) return null;
  return { type: 'swap', cells: [cell, otherRow * cols + otherCol] };
}

/** What a key changes while tiles are being picked: a digit names a row or a column, and 0 is 10. */
export function pick(game: Game, picking: Picking, key: string, words: Words): Partial<Session> {
  if (!/^(\d|10)$/.test(key)) return { picking: null, notice: words.cancelled };
  const { rows, cols } = game.state.rules;
  const number = Number(key) || 10;
  const limit = picking.places.length % 2 === 0 ? rows : cols;
  if (number > limit) return { notice: words.offBoard(limit) };

  const further = { ...picking, places: [...picking.places, number - 1] };
  const turn = turnOf(further, cols);
  if (!turn) return { picking: further };
  const played = reduce(pastWin(game), turn);
  if (played.state === game.state) return { picking: null, notice: words.badPick[picking.powerUp] };
  return { picking: null, game: played };
}
