import { createGame, parseGame, reduce, serializeGame, turnsOf } from '@2048/core';
import { describe, expect, it } from 'vitest';
import { gameOn, playOn } from './play.js';

const undo = (game) => reduce(game, { type: 'undo' });
const seek = (game, to) => reduce(game, { type: 'seek', to });
const roomy = createGame({ seed: 'long', rules: { rows: 8, cols: 8 } });

describe('past 200,000 moves', () => {
  const earliest = playOn(roomy, 4500);
  const game = playOn(earliest, 200_000);

  it('makes a later position the start', () => {
    expect(game).toMatchObject({
      length: 200_000,
      position: 200_000,
      state: { moveCount: 204_500 },
    });
    expect(seek(game, 0)).toMatchObject({
      canUndo: false,
      state: { ...earliest.state, lastMove: null },
    });
    expect(seek(game, 1).state).toEqual(playOn(earliest, 1).state);
  });

  it('lets go of them', () => {
    const size = (held) => JSON.stringify(held).length;
    expect(size(playOn(game, 20_000))).toBeLessThan(size(game) * 1.05);
  });

  it('is still plain data', () => {
    expect(undo(structuredClone(game)).state).toEqual(undo(game).state);
  });

  it('saves and loads', () => {
    const text = serializeGame(game);
    const loaded = parseGame(text).game;
    expect(text.length).toBeLessThan(100_000);
    expect(loaded.state).toEqual(game.state);
    expect(loaded).toMatchObject({ length: 200_000, custom: false });
    expect(seek(loaded, 0).state).toEqual(seek(game, 0).state);
  });
});

describe('past 200,000 turns under other rules, with a total too large to add up exactly', () => {
  const rules = { scoring: 'total', powerUps: true, maxMoves: 200_300 };
  const start = gameOn(`${2 ** 54} 0 0 0 0 0 0 0 ${'/ 0 0 0 0 0 0 0 0'.repeat(7)}`, { rules });
  const early = playOn(start, 20);
  const cell = early.state.cells.findIndex((tile) => tile?.value === 2);
  const game = playOn(reduce(early, { type: 'remove', cell }), Infinity);
  const loaded = parseGame(serializeGame(game)).game;

  it('counts the forgotten turns toward maxMoves', () => {
    expect(loaded).toMatchObject({ status: 'over', length: 200_000, state: game.state });
    expect(loaded.state.moveCount).toBe(200_300);
    expect(playOn(seek(loaded, 199_990), Infinity).state.moveCount).toBe(200_300);
  });

  it('walks from the earliest turn that is kept', () => {
    const [{ before, after }] = turnsOf(game);
    expect([before, after]).toEqual([seek(game, 0).state, seek(game, 1).state]);
  });

  it('starts from the score and the uses that were left', () => {
    expect(seek(loaded, 0).state).toEqual(seek(game, 0).state);
    expect(seek(loaded, 0).state.powerUps).toEqual({ swap: 2, remove: 1 });
  });
});
