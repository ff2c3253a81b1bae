import { createGame, legalMoves, parseGame, reduce, serializeGame } from '@2048/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { act, anyGame, move, playOn } from './play.js';

const undo = (game) => reduce(game, { type: 'undo' });
const redo = (game) => reduce(game, { type: 'redo' });
const seek = (game, to) => reduce(game, { type: 'seek', to });
const roomy = createGame({ seed: 'long', rules: { rows: 8, cols: 8 } });

it('returns the very same game where there is nothing to do', () => {
  for (const same of [
    undo(roomy),
    redo(roomy),
    seek(roomy, 0),
    reduce(roomy, { type: 'keepPlaying' }),
  ]) {
    expect(same).toBe(roomy);
  }
});

it('makes undo then redo the identity, but for the count of undos', () => {
  fc.assert(
    fc.property(anyGame, (game) => {
      fc.pre(game.canUndo);
      expect(undo(game)).toMatchObject({ canRedo: true, position: game.position - 1 });
      expect(redo(undo(game))).toEqual({ ...game, undos: 1 });
    }),
  );
});

it('never re-rolls a tile', () => {
  expect(move(undo(move(roomy, 'left')), 'left').state).toEqual(move(roomy, 'left').state);
});

it('counts undos, but not seeks', () => {
  expect(seek(undo(undo(playOn(roomy, 9))), 1).undos).toBe(2);
});

it('keeps the mark of assistance through undo, and drops it on restart', () => {
  const assisted = reduce(playOn(roomy, 2), { type: 'assist' });
  expect(playOn(seek(assisted, 0), 1).assisted).toBe(true);
  expect(reduce(assisted, { type: 'restart', seed: 1 }).assisted).toBe(false);
});

describe('in a game of thousands of moves', () => {
  const games = [roomy];
  while (games.length <= 8300) games.push(playOn(games.at(-1), 1));
  const last = games.at(-1);
  const edges = [0, 128, 256, 4096, 4224, 8192]
    .flatMap((edge) => [edge - 1, edge, edge + 1])
    .slice(1);

  it.each([...edges, 8300])('seeks to move %i', (to) => {
    expect(seek(last, to).state).toEqual(games[to].state);
  });

  it.each(edges)('ends at move %i, and reloads as the very game', (to) => {
    const ended = act(last, { type: 'seek', to }, { type: 'end' });
    expect(ended).toMatchObject({ length: to, state: { ...games[to].state, over: true } });
    expect(parseGame(serializeGame(ended)).game).toEqual(ended);
  });

  it.each(edges)('branches from move %i as if the rest had never been played', (to) => {
    const branch = (game) => playOn(move(game, legalMoves(game.state).at(-1)), 130);
    const branched = branch(seek(last, to));
    expect(branched).toMatchObject({ length: to + 131, canRedo: false });
    expect(serializeGame(branched)).toBe(
      serializeGame(branch(reduce(games[to], { type: 'keepPlaying' }))),
    );
    expect(seek(branched, to).state).toEqual(games[to].state);
  });
});
