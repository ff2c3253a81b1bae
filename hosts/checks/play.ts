import { legalMoves, reduce, toBoard, type Board, type Direction, type Game } from '@2048/core';
import type { Locator, Page } from 'playwright';
import { expect } from 'vitest';

const BOARD = '[data-part="board"]:visible';

export const KEYS = {
  up: 'ArrowUp',
  right: 'ArrowRight',
  down: 'ArrowDown',
  left: 'ArrowLeft',
} as const;

/** Runs in the page. It reads where tiles are drawn, so it is wrong unless the styles arrived. */
export function readDrawnBoard(board: Element): Board {
  const { left, top, width, height } = board.getBoundingClientRect();
  const side = Number(board.getAttribute('data-cols'));
  const rows = Array.from({ length: side }, () => Array.from({ length: side }, () => 0));
  for (const tile of board.querySelectorAll('[data-part="tile"]')) {
    const box = tile.getBoundingClientRect();
    const row = rows[Math.floor((side * (box.top + box.height / 2 - top)) / height)];
    const col = Math.floor((side * (box.left + box.width / 2 - left)) / width);
    if (!row || box.width > width / side) return [];
    row[col] = (row[col] ?? 0) + Number(tile.textContent);
  }
  return rows;
}

/** The square board that shows in a page, or in a part of one. */
export function drawnBoard(within: Page | Locator): Promise<Board> {
  return within.locator(BOARD).first().evaluate(readDrawnBoard);
}

export async function expectDrawn(within: Page | Locator, game: Game): Promise<void> {
  await expect.poll(() => drawnBoard(within)).toEqual(toBoard(game.state));
}

/** Always takes the first legal move, until the game stops or `limit` moves are made. */
export function planMoves(game: Game, limit = Infinity): { moves: Direction[]; end: Game } {
  const moves: Direction[] = [];
  let end = game;
  while (moves.length < limit && end.status === 'playing') {
    const [direction = 'up'] = legalMoves(end.state);
    moves.push(direction);
    end = reduce(end, { type: 'move', direction });
  }
  return { moves, end };
}

/** Plays on from `game` by keyboard, and holds the page to the rules. Gives the game after that. */
export async function expectToPlay(within: Page | Locator, game: Game, limit = 8): Promise<Game> {
  await expectDrawn(within, game);
  const { moves, end } = planMoves(game, limit);
  const board = within.locator(BOARD).first();
  await board.focus();
  for (const move of moves) await board.page().keyboard.press(KEYS[move]);
  await expectDrawn(within, end);
  return end;
}
