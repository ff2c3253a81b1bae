import { createGame, legalMoves, presets, reduce, step, toBoard } from '@2048/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyDirection, anyGame, anyOptions, board, gameOn, move, playOn } from './play.js';

const tilesOf = (state) => toBoard(state).flat().filter(Boolean);
const totalOf = (state) => tilesOf(state).reduce((sum, value) => sum + value);

describe('a new game', () => {
  it.each([
    [2, 2, 16],
    [2, 3, 64],
    [3, 7, 2048],
    [10, 10, 2048],
  ])('on %i×%i has two tiles and a target of %i', (rows, cols, target) => {
    const { state, status } = createGame({ seed: 7, rules: { rows, cols } });
    expect(toBoard(state).map((row) => row.length)).toEqual(Array(rows).fill(cols));
    expect(tilesOf(state)).toHaveLength(2);
    expect(state.rules).toEqual({ rows, cols, target, ...presets.classic });
    expect(status).toBe('playing');
  });

  it('may open with its first tile in any cell', () => {
    const firstCell = (seed) =>
      createGame({ seed }).state.cells.findIndex((tile) => tile?.id === 0);
    expect(new Set(Array.from({ length: 300 }, (_, seed) => firstCell(seed))).size).toBe(16);
  });

  it('takes its size from a given board, and adds no tile to it', () => {
    const game = gameOn('2 0 0 / 0 0 0', { score: 12, rules: { rows: 5 } });
    expect(toBoard(game.state)).toEqual(board('2 0 0 / 0 0 0'));
    expect(game).toMatchObject({ custom: true, state: { score: 12, rules: { rows: 2, cols: 3 } } });
  });

  it('is custom only with a given board or score', () => {
    expect(createGame({ seed: 1 }).custom).toBe(false);
    expect(createGame({ seed: 1, score: 900 }).custom).toBe(true);
  });

  it('does not pause on a board that already holds the target', () => {
    expect(gameOn('16 0 / 0 0')).toMatchObject({ status: 'playing', state: { won: true } });
  });

  it('is not won by an opening tile', () => {
    expect(createGame({ seed: 1, rules: { target: 4, fourChance: 1 } }).state.won).toBe(false);
  });
});

describe('a move', () => {
  it('that is blocked changes nothing at all', () => {
    const game = gameOn('2 4 / 8 0');
    expect(move(game, 'left')).toBe(game);
    expect(step(game.state, 'up')).toBe(game.state);
  });

  it('records what it did', () => {
    const game = gameOn('2 2 0 8 / 4 0 0 0');
    const [two, other, , eight, four] = game.state.cells;
    const { cells, lastMove } = move(game, 'left').state;
    expect(lastMove).toMatchObject({
      direction: 'left',
      slides: [
        { id: other.id, from: 1, to: 0 },
        { id: eight.id, from: 3, to: 1 },
      ],
      merges: [{ tile: cells[0], cell: 0, sources: [two, other] }],
      points: 4,
    });
    expect([cells[1], cells[4]]).toEqual([eight, four]);
    expect(cells[lastMove.spawn.cell]).toBe(lastMove.spawn.tile);
  });

  it('adds only its new tile to the mass, and never reuses an id', () => {
    fc.assert(
      fc.property(anyGame, anyDirection, ({ state }, direction) => {
        const next = step(state, direction);
        fc.pre(next !== state);
        const { spawn, merges, points } = next.lastMove;
        expect(totalOf(next)).toBe(totalOf(state) + spawn.tile.value);
        expect(next.score).toBe(state.score + points);
        const ids = [
          ...state.cells.filter(Boolean),
          spawn.tile,
          ...merges.map(({ tile }) => tile),
        ].map(({ id }) => id);
        expect(new Set(ids).size).toBe(ids.length);
      }),
    );
  });

  it('never changes what it is given', () => {
    fc.assert(
      fc.property(anyGame, anyDirection, (game, direction) => {
        const before = JSON.stringify(game);
        playOn(move(game, direction), 3);
        move(reduce(game, { type: 'undo' }), direction);
        expect(JSON.stringify(game)).toBe(before);
      }),
    );
  });
});

describe('the end', () => {
  it('has not come to a full board that can merge', () => {
    const game = gameOn('2 16 8 32 / 64 128 256 8 / 8 16 32 64 / 128 256 512 64');
    expect(game.status).toBe('playing');
    expect(legalMoves(game.state)).toEqual(['up', 'down']);
  });

  it('comes exactly when no move is legal', () => {
    fc.assert(
      fc.property(anyGame, ({ state }) => state.over === (legalMoves(state).length === 0)),
      { numRuns: 300 },
    );
    expect(gameOn('2 4 8 / 8 2 4').status).toBe('over');
  });

  it('does not hide a win on the last move', () => {
    const game = move(
      gameOn('1024 1024 8 16 / 32 64 128 256 / 8 16 32 64 / 128 256 512 8'),
      'left',
    );
    expect(game).toMatchObject({ status: 'won', state: { won: true, over: true } });
    expect(reduce(game, { type: 'keepPlaying' }).status).toBe('over');
  });
});

describe('a win', () => {
  const won = move(gameOn('32 32 0 / 0 0 0'), 'left');
  const playingOn = reduce(won, { type: 'keepPlaying' });

  it('pauses play until keepPlaying', () => {
    expect(won.status).toBe('won');
    expect(move(won, 'down')).toBe(won);
    expect(move(playingOn, 'down')).toMatchObject({
      status: 'playing',
      length: 2,
      state: { won: true },
    });
    expect(reduce(playingOn, { type: 'keepPlaying' })).toBe(playingOn);
  });

  it('takes one tile of the target, not merges that add up to it', () => {
    expect(move(gameOn('4 4 / 4 4'), 'left').state).toMatchObject({ score: 16, won: false });
  });

  it('pauses again when it is made anew, but not when it is redone', () => {
    const undone = reduce(playingOn, { type: 'undo' });
    expect(reduce(undone, { type: 'redo' }).status).toBe('playing');
    expect(move(undone, 'right').status).toBe('won');
  });
});

describe('the presets', () => {
  it.each([
    ['classic', 0.1],
    ['tally', 0.25],
  ] as const)('%s spawns fours with a chance of %d, in any empty cell alike', (name, chance) => {
    const spawns = Array.from(
      { length: 6000 },
      (_, seed) =>
        move(gameOn('0 2 / 0 0', { seed, rules: presets[name] }), 'left').state.lastMove.spawn,
    );
    const share = (test) => spawns.filter(test).length / spawns.length;
    expect(Math.abs(share(({ tile }) => tile.value === 4) - chance)).toBeLessThan(0.015);
    for (const cell of [1, 2, 3])
      expect(Math.abs(share((spawn) => spawn.cell === cell) - 1 / 3)).toBeLessThan(0.02);
  });

  it('score the total of the board under tally', () => {
    const start = createGame({ seed: 3, rules: presets.tally });
    for (const { state } of [start, playOn(start, 60)]) expect(state.score).toBe(totalOf(state));
  });
});

describe('a seed', () => {
  it('gives one game', () => {
    fc.assert(
      fc.property(anyOptions, (options) => {
        expect(playOn(createGame(options), 40)).toEqual(playOn(createGame(options), 40));
      }),
    );
  });

  it('is the same as a number or as its digits', () => {
    expect(createGame({ seed: 42 }).state).toEqual(createGame({ seed: '42' }).state);
  });
});

describe('restart', () => {
  const restart = (rules, changes) =>
    reduce(playOn(createGame({ seed: 1, rules }), 5), { type: 'restart', seed: 2, rules: changes });

  it.each([
    [{ rows: 3, ...presets.tally }, undefined, { rows: 3, ...presets.tally }],
    [presets.tally, { rows: 2, cols: 2 }, { rows: 2, cols: 2, target: 16, ...presets.tally }],
    [{ rows: 2, cols: 2 }, { rows: 5 }, { rows: 5, cols: 2, target: 1024 }],
    [{ target: 64 }, { cols: 6 }, { cols: 6, target: 64 }],
  ])('from %j with %j gives %j', (rules, changes, expected) => {
    expect(restart(rules, changes)).toEqual(createGame({ seed: 2, rules: expected }));
  });
});
