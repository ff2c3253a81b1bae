import { legalMoves, parseGame, reduce, serializeGame, toBoard, turnsOf } from '@2048/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { act, anyPlay } from './play.js';

const PLAYS = fc.sample(anyPlay, 150);
const STEPS = PLAYS.flat();
const isTurn = ({ type }) => ['move', 'swap', 'remove'].includes(type);
const TURNS = STEPS.filter(({ before, action, after }) => isTurn(action) && after !== before);

const totalOf = (state) =>
  toBoard(state)
    .flat()
    .reduce((sum, value) => sum + value);

describe('under any rules, with every kind of action', () => {
  it('the sample holds every kind of turn, and the awkward cases', () => {
    const counts = [
      TURNS.filter(({ action }) => action.spawn),
      TURNS.filter(({ action }) => action.type === 'swap'),
      TURNS.filter(({ action }) => action.type === 'remove'),
      TURNS.filter(({ before }) => before.state.over),
      TURNS.filter(({ before }) => before.undosOwed > 0),
      STEPS.filter(({ action }) => action.type === 'end'),
    ].map(({ length }) => length);
    expect(Math.min(...counts)).toBeGreaterThan(5);
  });

  it('a save gives back the very game', () => {
    for (const { after } of STEPS.filter((each) => each.after !== each.before)) {
      expect(parseGame(serializeGame(after))).toEqual({ ok: true, game: after });
    }
  });

  it('a turn takes one place in the history, and undo and redo retrace it', () => {
    for (const { before, after } of TURNS) {
      const place = before.position + 1;
      expect([after.length, after.position, after.state.moveCount]).toEqual([place, place, place]);
    }
    for (const { before, after } of TURNS.filter((each) => each.after.canUndo)) {
      expect(act(after, { type: 'undo' }).state).toEqual(before.state);
      expect(act(after, { type: 'undo' }, { type: 'redo' }).state).toEqual(after.state);
    }
  });

  it('turnsOf and seek give the turns and positions that were played', () => {
    for (const play of PLAYS) {
      let played = [];
      for (const { before, action, after } of play) {
        if (!isTurn(action) || after === before) continue;
        const turn = { before: before.state, turn: action, after: after.state };
        played = [...played.slice(0, before.position), turn];
      }
      const game = play.at(-1).after;
      const kept = played.slice(0, game.length);
      expect([...turnsOf(game)]).toEqual(kept);
      expect(kept.map((_, to) => reduce(game, { type: 'seek', to }).state)).toEqual(
        kept.map(({ before }) => before),
      );
    }
  });

  it('no way back, by undo or seek, takes more turns than maxUndos allows', () => {
    for (const play of PLAYS) {
      const turns = play.filter(({ before, action, after }) => isTurn(action) && after !== before);
      const last = turns.at(-1)?.after ?? play[0].before;
      expect(turns.length - last.length).toBeLessThanOrEqual(last.state.rules.maxUndos ?? Infinity);
    }
  });

  it('a game is over exactly when no move is legal, and never outlasts maxMoves', () => {
    for (const { state } of STEPS.map(({ after }) => after)) {
      expect(state.over).toBe(legalMoves(state).length === 0);
      expect(state.moveCount).toBeLessThanOrEqual(state.rules.maxMoves ?? Infinity);
    }
  });

  it('a total score is the total of the board', () => {
    for (const { after } of TURNS.filter(({ before }) => before.state.rules.scoring === 'total')) {
      expect(after.state.score).toBe(totalOf(after.state));
    }
  });

  it('nothing but a seek changes an ended game', () => {
    const ended = STEPS.filter(({ before, action }) => before.ended && action.type !== 'seek');
    for (const { before, after } of ended) expect(after).toBe(before);
  });
});
