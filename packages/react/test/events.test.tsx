import * as api from '@2048/react';
import { createGame, createGameStore, Game2048, useGame } from '@2048/react';
import { StrictMode, useLayoutEffect } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { mount, NEARLY_OVER, NEARLY_WON, OPEN, play } from './page.js';

const strict = (props) => (
  <StrictMode>
    <Game2048 {...props} />
  </StrictMode>
);

describe('events', () => {
  async function listenTo(game) {
    const heard = [];
    const store = createGameStore({ game });
    const events = {
      onMove: (direction, after) => heard.push(`${direction} ${after.length}`),
      onWin: ({ status }) => heard.push(status),
      onGameOver: ({ state }) => heard.push(`over ${state.score}`),
    };
    await render(strict({ store, ...events }));
    return { heard, ...store.getState() };
  }

  it('fire once, from a move alone', async () => {
    const { heard, move, undo, redo, seek, keepPlaying, assist, load } = await listenTo(NEARLY_WON);
    move('up');
    move('left');
    for (const action of [undo, redo, () => seek(0), () => seek(1), keepPlaying, assist]) action();
    move('down');
    load(api.reduce(NEARLY_OVER, { type: 'move', direction: 'left' }));
    expect(heard).toEqual(['left 1', 'won', 'down 2']);
  });

  it('tell of no second win when end() returns from a look back', async () => {
    const board = api.toBoard(NEARLY_WON.state);
    const { heard, move, seek, end } = await listenTo(
      createGame({ seed: 1, board, rules: { maxUndos: 3 } }),
    );
    move('left');
    seek(0);
    end();
    expect(heard).toEqual(['left 1', 'won', 'over 2048']);
  });

  it('fire once when an earlier listener of the host plays on', async () => {
    const onMove = vi.fn();
    const store = createGameStore({ game: OPEN });
    store.subscribe(({ game, move }) => game.length === 1 && move('up'));
    await render(strict({ store, onMove }));
    store.getState().move('left');
    expect(onMove.mock.calls.map(([direction]) => direction)).toEqual(['left', 'up']);
  });

  it('fire once when an earlier listener of the host keeps playing at the win', async () => {
    const events = { onStart: vi.fn(), onMove: vi.fn(), onWin: vi.fn() };
    const store = createGameStore({ game: NEARLY_WON });
    store.subscribe(({ keepPlaying }) => keepPlaying());
    await render(strict({ store, ...events }));
    store.getState().move('left');
    for (const event of Object.values(events)) expect(event).toHaveBeenCalledOnce();
  });

  it('hear a move that a child makes as it mounts', async () => {
    function Opener() {
      const move = useGame((state) => state.move);
      useLayoutEffect(() => void move('left'), [move]);
      return null;
    }
    const onMove = vi.fn();
    await render(
      <Game2048 game={OPEN} onMove={onMove}>
        <Opener />
      </Game2048>,
    );
    expect(onMove).toHaveBeenCalledOnce();
  });

  it('tell of the start of each game, at its first turn', async () => {
    const onStart = vi.fn();
    const { store } = await mount({ seed: 1 }, { onStart });
    play(store, 2);
    store.getState().seek(0);
    play(store, 1);
    store.getState().restart();
    expect(onStart).toHaveBeenCalledOnce();
    play(store, 1);
    expect(onStart.mock.calls.map(([game]) => game.length)).toEqual([1, 1]);
  });

  it('tell of an end by end() or by maxMoves, once', async () => {
    const ended = await listenTo(OPEN);
    ended.move('left');
    ended.end();
    ended.end();
    const limited = await listenTo(
      createGame({
        seed: 1,
        rules: { maxMoves: 1 },
        board: [
          [0, 2],
          [0, 0],
        ],
      }),
    );
    limited.move('left');
    limited.end();
    expect([ended.heard, limited.heard]).toEqual(Array(2).fill(['left 1', 'over 0']));
  });

  it('tell of the end', async () => {
    const { heard, move } = await listenTo(NEARLY_OVER);
    move('left');
    move('right');
    expect(heard).toEqual(['left 1', 'over 1500']);
  });
});
