import { legalMoves, reduce, toBoard, type Board, type Direction, type Game } from '@2048/core';
import type { Page } from 'playwright';
import { expect } from 'vitest';

export const KEYS = {
  up: 'ArrowUp',
  right: 'ArrowRight',
  down: 'ArrowDown',
  left: 'ArrowLeft',
} as const;

/** Runs in the page. It reads where tiles are drawn, so it is wrong unless the styles arrived. */
export function readDrawnBoard(): Board {
  const boards = [...document.querySelectorAll('[data-part="board"]')];
  const board = boards.find((each) => each.checkVisibility());
  if (!board) return [];
  const { left, top, width, height } = board.getBoundingClientRect();
  const rows = [0, 1, 2, 3].map(() => [0, 0, 0, 0]);
  for (const tile of board.querySelectorAll('[data-part="tile"]')) {
    const box = tile.getBoundingClientRect();
    const row = rows[Math.floor((4 * (box.top + box.height / 2 - top)) / height)];
    const col = Math.floor((4 * (box.left + box.width / 2 - left)) / width);
    if (!row || box.width > width / 4) return [];
    row[col] = (row[col] ?? 0) + Number(tile.textContent);
  }
  return rows;
}

export async function expectDrawn(page: Page, game: Game): Promise<void> {
  await expect.poll(() => page.evaluate(readDrawnBoard)).toEqual(toBoard(game.state));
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
export async function expectToPlay(page: Page, game: Game): Promise<Game> {
  await expectDrawn(page, game);
  const { moves, end } = planMoves(game, 8);
  await page.focus('[data-part="board"]:visible');
  for (const move of moves) await page.keyboard.press(KEYS[move]);
  await expectDrawn(page, end);
  return end;
}
