import { createGame, slide, step, toBoard } from '@2048/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createOriginalGame } from '../../../scripts/original-game.js';
import { anyDirection, DIRECTIONS } from './play.js';

const anySquare = fc
  .tuple(fc.integer({ min: 2, max: 6 }), fc.boolean())
  .chain(([size, full]) => {
    const value = fc.constantFrom(full ? 64 : 0, full ? 128 : 0, 2, 4, 8, 16, 32, 1024);
    const length = { minLength: size, maxLength: size };
    return fc.array(fc.array(value, length), length);
  })
  .filter((rows) => rows.flat().some(Boolean));

function originalOn(rows) {
  const cells = rows.map((_, x) =>
    rows.map((row, y) => (row[x] ? { position: { x, y }, value: row[x] } : null)),
  );
  const grid = { size: rows.length, cells };
  const game = createOriginalGame({ grid, score: 0, over: false, won: false, keepPlaying: false });
  game.addRandomTile = () => {};
  return game;
}

it('moves, scores, wins and ends as the original does, on 5,000 boards', () => {
  const seen = { blocked: 0, won: 0, over: 0 };

  fc.assert(
    fc.property(anySquare, anyDirection, (board, direction) => {
      const original = originalOn(board);
      let moved = false;
      original.actuate = () => (moved = true);
      original.move(DIRECTIONS.indexOf(direction));
      const { grid, score, won } = original.serialize();
      const slid = board.map((row, y) => row.map((_, x) => grid.cells[x][y]?.value ?? 0));
      expect(slide(board, direction)).toEqual({ board: slid, points: score, moved });

      const next = step(createGame({ seed: 1, board, rules: { target: 2048 } }).state, direction);
      const over = !originalOn(toBoard(next)).movesAvailable();
      expect({ score: next.score, won: next.won, over: next.over }).toEqual({ score, won, over });

      seen.blocked += Number(!moved);
      seen.won += Number(won);
      seen.over += Number(over);
    }),
    { numRuns: 5000 },
  );

  expect(Math.min(...Object.values(seen))).toBeGreaterThan(100);
});
