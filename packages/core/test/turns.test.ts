import {
  createGame,
  createRules,
  formatBoard,
  legalMoves,
  parseGame,
  possibleSpawns,
  ruleSetName,
  serializeGame,
  slide,
  step,
  toBoard,
} from '@2048/core';
import { describe, expect, it } from 'vitest';
import { act, board, DIRECTIONS, gameOn, move, playOn } from './play.js';

const [UNDO, REDO, END] = ['undo', 'redo', 'end'].map((type) => ({ type }));
const seek = (to) => ({ type: 'seek', to });
const swap = (...cells) => ({ type: 'swap', cells });
const remove = (cell) => ({ type: 'remove', cell });
const give = (direction, cell, value = 2) => ({ type: 'move', direction, spawn: { cell, value } });

const reload = (game) => parseGame(serializeGame(game)).game;
const dealt = (rules) => createGame({ seed: 1, rules });
const powered = (text, rules = {}) => gameOn(text, { rules: { powerUps: true, ...rules } });

describe('rules that are off', () => {
  it('leave no key in the rules or the state', () => {
    const { state } = playOn(dealt({ maxMoves: undefined, powerUps: false }), 1);
    expect(Object.keys(state.rules)).toEqual(['rows', 'cols', 'target', 'fourChance', 'scoring']);
    expect(state).not.toHaveProperty('powerUps');
  });

  it('stay on through a restart, unless it turns them off', () => {
    const rules = { maxMoves: 5, maxUndos: 0, powerUps: true };
    const restart = (changes) =>
      act(playOn(dealt(rules), 3), END, { type: 'restart', seed: 1, rules: changes });
    expect(restart(undefined)).toStrictEqual(dealt(rules));
    expect(restart({ maxMoves: undefined, powerUps: false })).toStrictEqual(dealt({ maxUndos: 0 }));
  });
});

it.each([
  [{}, '4x4-0.1-merges'],
  [{ rows: 3, target: 64, fourChance: 0.25, scoring: 'total' }, '3x4-0.25-total'],
  [{ maxUndos: 0, powerUps: false }, '4x4-0.1-merges-0undos'],
  [{ powerUps: true, maxUndos: 3, maxMoves: 50 }, '4x4-0.1-merges-50moves-3undos-powerups'],
])('the rule set %j is named %s', (rules, name) => {
  expect(ruleSetName(createRules(rules))).toBe(name);
});

describe('maxMoves', () => {
  it('ends the game at that move, which can be undone', () => {
    const game = reload(playOn(dealt({ maxMoves: 3 }), 9));
    expect(game).toMatchObject({ status: 'over', length: 3, ended: false });
    expect(legalMoves(game.state)).toEqual([]);
    expect(DIRECTIONS.reduce(step, game.state)).toBe(game.state);
    expect(act(game, UNDO).status).toBe('playing');
  });

  it('counts a power-up, and allows none after it', () => {
    const game = act(powered('2 4 / 0 0', { maxMoves: 1 }), swap(0, 1));
    expect(game.status).toBe('over');
    expect(act(game, remove(0))).toBe(game);
  });
});

describe('maxUndos', () => {
  const game = playOn(dealt({ maxUndos: 2 }), 6);

  it('is not refilled by redo, a move or a reload', () => {
    const spent = reload(playOn(act(game, UNDO, REDO, UNDO), 2));
    expect(spent).toMatchObject({ canUndo: false, undos: 2 });
    expect(act(spent, UNDO)).toBe(spent);
    expect(playOn(dealt({ maxUndos: 0 }), 1).canUndo).toBe(false);
  });

  it('lets a viewer seek anywhere and back for nothing', () => {
    expect(act(game, seek(0), seek(4), REDO, seek(6))).toEqual(game);
  });

  it('charges for the turns that a seek went back, once play goes on', () => {
    expect(playOn(act(game, seek(4)), 1)).toMatchObject({ undos: 2, undosOwed: 0, length: 5 });
    expect(act(game, seek(5), UNDO)).toMatchObject({ undos: 2, undosOwed: 0, position: 4 });
    expect(playOn(act(game, UNDO, UNDO), 1).undos).toBe(2);
  });

  it('allows no play from further back than it can pay for, even after a reload', () => {
    const tooFar = reload(act(game, seek(5), seek(3)));
    expect(act(move(tooFar, ...DIRECTIONS), UNDO)).toBe(tooFar);
    expect(act(tooFar, END)).toMatchObject({ length: 6, position: 6 });
  });
});

describe('power-ups', () => {
  it('swap two tiles, which keep their ids, and spawn nothing', () => {
    const before = move(powered('2 4 0 / 8 0 0'), 'right');
    const { cells } = before.state;
    expect(act(before, swap(1, 2)).state).toEqual({
      ...before.state,
      cells: cells.with(1, cells[2]).with(2, cells[1]),
      moveCount: 2,
      lastMove: null,
      powerUps: { swap: 0, remove: 1 },
    });
  });

  it.each([
    ['merges', 100],
    ['total', 6],
  ])('remove a tile, which leaves a %s score of %i', (scoring, score) => {
    const start = gameOn('2 4 / 8 0', { score: 100, rules: { powerUps: true, scoring } });
    const { state } = act(start, remove(2));
    expect(toBoard(state)).toEqual(board('2 4 / 0 0'));
    expect(state).toMatchObject({ score, powerUps: { swap: 1, remove: 0 } });
  });

  it.each([
    swap(0, 0),
    swap(0, 2),
    swap(0, 3),
    swap(0, 4),
    swap(-1, 0),
    swap('0', 1),
    remove(3),
    remove(4),
    remove(0.5),
    remove('length'),
  ])('ignore an unfit cell: %j', (action) => {
    const game = powered('2 4 / 2 0');
    expect(act(game, action)).toBe(game);
  });

  it.each([
    ['without the rule', gameOn('2 4 / 8 0'), swap(0, 1)],
    ['with no use left', act(powered('2 4 / 8 0'), remove(0)), remove(1)],
    ['on the last tile', powered('2 0 / 0 0'), remove(0)],
    ['while a win is paused', move(powered('8 8 / 0 0'), 'left'), remove(0)],
  ])('do nothing %s', (_, game, action) => {
    expect(act(game, action)).toBe(game);
  });

  it.each([
    ['64 64 0 0 / 512 512 0 0', { swap: 0, remove: 0 }],
    ['128 128 0 0 / 0 0 0 0', { swap: 1, remove: 0 }],
    ['256 256 0 0 / 0 0 0 0', { swap: 0, remove: 1 }],
    ['128 128 128 128 / 128 128 256 256', { swap: 2, remove: 1 }],
    ['256 256 256 256 / 256 256 0 0', { swap: 0, remove: 2 }],
  ])('are earned on %s: %j, and undo takes them back', (rows, uses) => {
    const spent = act(powered(`2 4 8 0 / ${rows}`), swap(0, 1), remove(2));
    const earned = move(spent, 'left');
    expect(earned.state.powerUps).toEqual(uses);
    expect(act(earned, UNDO, UNDO).state.powerUps).toEqual({ swap: 0, remove: 1 });
  });

  it('do not bring back a win that the player has left', () => {
    const playingOn = act(move(powered('8 8 / 0 0'), 'left'), { type: 'keepPlaying' });
    expect(act(playingOn, remove(0))).toMatchObject({ status: 'playing', length: 2 });
  });

  it('rescue a stuck board, and a swap can leave one stuck', () => {
    const stuck = powered('2 4 / 4 2');
    expect([stuck, act(stuck, swap(0, 1)), act(stuck, remove(0))].map((g) => g.status)).toEqual([
      'over',
      'playing',
      'playing',
    ]);
    expect(act(powered('2 2 / 4 4'), swap(1, 3)).status).toBe('over');
  });
});

describe('a given tile', () => {
  it("takes the seed's place, and makes the game custom for good", () => {
    const start = dealt({ scoring: 'total' });
    const cell = slide(toBoard(start.state), 'left').board.flat().lastIndexOf(0);
    const game = act(start, give('left', cell, 4));
    expect(game.state.lastMove.spawn).toMatchObject({ cell, tile: { value: 4 } });
    expect(game.state.score).toBe(start.state.score + 4);
    expect(game.state.random).toBe(move(start, 'left').state.random);
    expect(reload(move(act(game, UNDO), 'left')).custom).toBe(true);
  });

  it.each([0, -1, 4, 1.5, '1'])('in the unfit cell %j refuses the whole move', (cell) => {
    const game = gameOn('0 2 / 0 0');
    expect(act(game, give('left', cell))).toBe(game);
    expect(toBoard(act(game, give('left', 1)).state)).toEqual(board('2 2 / 0 0'));
  });

  it('is copied, as a swap is, so that the caller may reuse the action', () => {
    const actions = [swap(0, 1), give('down', 0)];
    const game = act(powered('2 4 / 0 0'), ...actions);
    const saved = serializeGame(game);
    actions[0].cells[0] = actions[1].spawn.cell = 3;
    expect(serializeGame(game)).toBe(saved);
  });

  it('is one of the possible spawns', () => {
    expect(possibleSpawns(board('2 0 / 0 4'), { fourChance: 0.25 })).toEqual([
      { cell: 1, value: 2, chance: 0.375 },
      { cell: 1, value: 4, chance: 0.125 },
      { cell: 2, value: 2, chance: 0.375 },
      { cell: 2, value: 4, chance: 0.125 },
    ]);
    expect(possibleSpawns(board('2 0 / 8 4')).map(({ chance }) => chance)).toEqual([0.9, 0.1]);
    expect(possibleSpawns(board('2 0 / 8 4'), { fourChance: 0 })).toHaveLength(1);
    expect(possibleSpawns(board('2 2 / 8 4'))).toEqual([]);
    expect(() => possibleSpawns(board('2 0 / 0 0'), { fourChance: 2 })).toThrow('fourChance');
  });
});

describe('end', () => {
  it('forgets undone turns, and leaves the others to be looked at', () => {
    const played = playOn(dealt({}), 5);
    const ended = reload(act(played, UNDO, END));
    expect(ended).toMatchObject({ ended: true, length: 4, state: { over: true } });
    expect(act(ended, seek(2))).toMatchObject({ status: 'over', canUndo: false, canRedo: false });
    expect(act(ended, seek(2)).state).toEqual(act(played, seek(2)).state);
    expect(act(ended, seek(2), seek(4))).toEqual(ended);
  });

  it('ends a paused win', () => {
    const ended = act(move(gameOn('8 8 / 0 0'), 'left'), END);
    expect(ended).toMatchObject({ status: 'over', state: { won: true } });
  });
});

it('the two largest tiles merge into a board that everything still reads', () => {
  const game = move(gameOn(`${2 ** 101} ${2 ** 101} / 0 0`), 'left');
  const live = toBoard(game.state);
  expect(formatBoard(live, 'rows')).toContain(String(2n ** 102n));
  expect(slide(live, 'down').board[1][0]).toBe(2 ** 102);
  expect(possibleSpawns(live)).toHaveLength(4);
  expect(toBoard(reload(createGame({ seed: 1, board: live })).state)).toEqual(live);
  expect(reload(game)).toEqual(game);
});
