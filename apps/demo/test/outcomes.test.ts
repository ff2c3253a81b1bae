import { createGame, serializeGame, type Game } from '@2048/core';
import { createGameStore } from '@2048/react';
import { describe, expect, test } from 'vitest';
import { onOutcome } from '../src/games/statistics/counting.js';
import { storageIn } from './fixture.js';
import { nearlyOver, nextMove, play } from './games.js';

describe('an outcome', () => {
  function watch(game: Game): [ReturnType<typeof createGameStore>['getState'], number[]] {
    const store = createGameStore({ game });
    const positions: number[] = [];
    onOutcome(store, ({ position }) => positions.push(position));
    return [store.getState, positions];
  }

  test('comes from the last move, and not from a redo or the game that is loaded', () => {
    const game = nearlyOver('end');
    const [state, positions] = watch(game);
    state().move(nextMove(game)[0]);
    state().undo();
    state().redo();
    expect(positions).toEqual([game.position + 1]);
    state().load(play('other', Infinity));
    expect(positions).toEqual([game.position + 1, game.position + 1]);
  });

  test('of a stuck board waits while a power-up is in hand', () => {
    const game = nearlyOver('end', { powerUps: true });
    const [state, positions] = watch(game);
    state().move(nextMove(game)[0]);
    expect([state().game.status, positions]).toEqual(['over', []]);
    state().end();
    expect(positions).toEqual([game.position + 1]);
  });

  test('comes from the winning move', () => {
    const [state, positions] = watch(
      createGame({
        seed: 1,
        board: [
          [1024, 1024, 0, 0],
          [0, 0, 0, 0],
          [0, 0, 0, 0],
        ],
      }),
    );
    state().move('left');
    state().keepPlaying();
    state().move('down');
    expect(positions).toEqual([1]);
  });

  test('comes from Bring back, and not from following another tab', () => {
    const storage = storageIn(new Map([['game', serializeGame(play('left', 120))]]));
    const here = createGameStore({ storageKey: 'game', storage });
    const there = createGameStore({ storageKey: 'game', storage });
    const lengths: number[] = [];
    onOutcome(here, ({ length }) => lengths.push(length));
    there.getState().move(nextMove(there.getState().game)[0]);
    // This saves at once.
    there.getState().forget(play('none', 0));
    here.getState().move(nextMove(there.getState().game)[0]);
    expect([here.getState().game.length, lengths]).toEqual([122, []]);
    here.getState().load(play('other', 30));
    here.getState().bringBack();
    expect(lengths).toEqual([122, 30]);
  });

  test.each([
    [9, []],
    [10, [10]],
  ])('of a game left after %i moves is %j', (moves, expected) => {
    const [state, positions] = watch(play('left', moves));
    state().restart();
    expect(positions).toEqual(expected);
  });
});
