import { slide, type Board, type Direction } from '@2048/core';
import { DIRECTIONS } from './play.js';

/** A move and its new tile, with the board and the score after them. */
export interface Step {
  direction: Direction;
  row: number;
  col: number;
  value: number;
  board: Board;
  score: number;
}

/** Random play. The first steps are the opening tiles. A large board lasts for any length. */
export function playOut(rows: number, cols: number, moves: number, seed = 1, opening = 2): Step[] {
  let random = seed;
  const below = (limit: number): number => (random = (random * 48271) % 2147483647) % limit;
  let board: Board = Array.from({ length: rows }, () => Array(cols).fill(0));
  let score = 0;
  const steps: Step[] = [];
  const cells = Array.from({ length: rows * cols }, (_, cell) => cell);
  while (steps.length < moves + opening) {
    const first = below(4);
    const order = [...DIRECTIONS.slice(first), ...DIRECTIONS.slice(0, first)];
    const isOpening = steps.length < opening;
    const direction = isOpening ? 'up' : order.find((way) => slide(board, way).moved);
    if (!direction) break;
    const slid = isOpening ? { board, points: 0 } : slide(board, direction);
    const empty = cells.filter((cell) => !slid.board[Math.floor(cell / cols)][cell % cols]);
    const cell = empty[below(empty.length)];
    const [row, col, value] = [Math.floor(cell / cols), cell % cols, below(4) ? 2 : 4];
    board = slid.board.with(row, slid.board[row].with(col, value));
    score += slid.points;
    steps.push({ direction, row, col, value, board, score });
  }
  return steps;
}

function verseDigit(digit: number): string {
  if (digit < 36) return digit.toString(36);
  if (digit < 62) return (digit - 26).toString(36).toUpperCase();
  return String.fromCharCode(digit < 126 ? 0xc0 + digit - 62 : digit === 126 ? 0xa4 : 0xbe);
}

export function verse(steps: Step[], mode = '1'): string {
  const records = steps.map(({ direction, row, col, value }, index) => {
    const move = ['up', 'down', 'left', 'right'].indexOf(direction);
    const time = (index * 1237 + 2047) % 2048;
    const bits = move + (Math.log2(value) - 1) * 4 + col * 16 + row * 128 + time * 1024;
    return [bits >> 14, (bits >> 7) & 127, bits & 127].map(verseDigit).join('');
  });
  const [{ board }] = steps;
  return `${board.length}x${board[0].length}-${mode}_${records.join('')}`;
}

/** The code points of code page 850, from 0x80 to 0xA0. */
const CP850 = [
  199, 252, 233, 226, 228, 224, 229, 231, 234, 235, 232, 239, 238, 236, 196, 197, 201, 230, 198,
  244, 246, 242, 251, 249, 255, 214, 220, 248, 163, 216, 215, 402, 225,
];

export function olderVerse(steps: Step[], mark = '_'): string {
  const codes = steps.map(({ direction, row, col, value }) => {
    const bits = row + col * 4 + (value === 4 ? 16 : 0) + DIRECTIONS.indexOf(direction) * 32;
    return bits < 95 ? bits + 32 : CP850[bits - 95];
  });
  const [{ board }] = steps;
  const size = `${board.length}x${board[0].length}`;
  return `replay${mark}${size === '4x4' ? '' : size}${String.fromCharCode(...codes)}`;
}

export const tileAt = (value: number, row: number, col: number) => ({
  piece: Math.log2(value),
  square: { x: col, y: row },
});

export const piecesOf = (board: Board) => board.flat().map((value) => value && Math.log2(value));

/** The objects of an andstatus export, header first. Its game opens with one tile. */
export function andstatus(steps: Step[], version = 2): Record<string, unknown>[] {
  const [player, ply, move] =
    version === 1 ? ['playerEnum', 'moveEnum', 'moveName'] : ['player', 'ply', 'move'];
  const halfMoves = steps.flatMap(({ direction, row, col, value }, index) => {
    const first = tileAt(value, row, col);
    const computer = version === 1 && { [player]: 'computer', [ply]: 'place' };
    const place = { seconds: index, moves: [{ [move]: 'place', first }], ...computer };
    const moves = [{ [move]: 'one', first, destination: first.square }];
    return index ? [{ seconds: index, moves, [player]: 'user', [ply]: direction }, place] : [place];
  });
  const { board, score } = steps.at(-1);
  const header = {
    note: 'Größe "{4" \\',
    finalBoard: {
      [version === 1 ? 'moveNumber' : 'plyNumber']: halfMoves.length,
      pieces: piecesOf(board),
      score: score / 2,
    },
    type: `org.andstatus.game2048:GameRecord:${version}`,
  };
  return [header, ...halfMoves];
}

export const joined = (objects: unknown[], gap = '', indent = 0): string =>
  objects.map((object) => JSON.stringify(object, null, indent)).join(gap);

/** An export of version 1, with its half-moves in a list inside the header. */
export const inHeader = ([header, ...playersMoves]: object[]): string =>
  JSON.stringify({ note: '', playersMoves, ...header }, null, 1);
