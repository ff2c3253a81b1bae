import { Gamepad, Sounds } from '@2048/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { gameOf, gameOn, mount, NEARLY_WON, OPEN, play, sleep } from './page.js';

function spyOn(object, method: string) {
  const spy = vi.spyOn(object, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

describe('Gamepad', () => {
  const frame = () => new Promise(requestAnimationFrame);

  /** Connects a pad, and returns a function that holds its buttons and stick for two frames. */
  function connect(index = 0) {
    const pad = { index, buttons: [], axes: [0, 0] };
    spyOn(navigator, 'getGamepads').mockReturnValue([null, pad]);
    dispatchEvent(new Event('gamepadconnected'));
    return async (button?: number, axes = [0, 0]) => {
      pad.buttons = Array.from({ length: 16 }, (_, each) => ({ pressed: each === button }));
      pad.axes = axes;
      await frame();
      await frame();
    };
  }

  it('makes one move a press or a push, and undoes', async () => {
    const { store } = await mount({ game: OPEN }, { children: <Gamepad /> });
    const heard = [];
    store
      .getState()
      .listen(({ cause, after }) =>
        heard.push(cause === 'move' ? after.state.lastMove.direction : cause),
      );
    const hold = connect();
    await hold(14);
    await hold(14);
    for (const y of [0.3, 0.7, 0.5, 0.9, 0]) await hold(undefined, [0.1, y]);
    for (const button of [4, 5, 9]) await hold(button);
    expect(heard).toEqual(['left', 'down', 'undo', 'redo', 'restart']);
  });

  it('leaves alone a command that has no keys', async () => {
    const { store } = await mount({ game: OPEN }, { keys: { newGame: [] }, children: <Gamepad /> });
    const hold = connect();
    for (const button of [14, 9]) await hold(button);
    expect(gameOf(store).length).toBe(1);
  });

  it('plays on from a win', async () => {
    const { store } = await mount({ game: NEARLY_WON }, { children: <Gamepad /> });
    const hold = connect();
    await hold(14);
    await expect.poll(() => document.querySelector('[data-part=overlay]')).not.toBeNull();
    await hold(0);
    expect(gameOf(store)).toMatchObject({ status: 'playing', length: 1 });
  });

  it('hears any pad, but is deaf while paused', async () => {
    const paused = await mount({ game: OPEN }, { paused: true, children: <Gamepad /> });
    const playing = await mount({ game: OPEN }, { children: <Gamepad /> });
    await connect(1)(12);
    expect([paused, playing].map(({ store }) => gameOf(store).length)).toEqual([0, 1]);
  });
});

describe('Sounds', () => {
  async function listenTo(options, props = {}) {
    const start = spyOn(OscillatorNode.prototype, 'start');
    const vibrate = spyOn(navigator, 'vibrate').mockReturnValue(true);
    const mounted = await mount(options, { children: <Sounds {...props} /> });
    const pitches = () => start.mock.contexts.map(({ frequency }) => Math.round(frequency.value));
    async function act() {
      await userEvent.click(mounted.board);
      await sleep(150);
    }
    return { ...mounted, pitches, vibrate, act, context: () => start.mock.contexts[0].context };
  }

  it('is silent until the player acts, and then rises with the tile', async () => {
    const { store, screen, pitches, vibrate, act, context } = await listenTo({
      game: gameOn('8 8 16 32 64 0 / 0 0 0 0 0 0'),
    });
    store.getState().move('left');
    expect(pitches()).toEqual([]);
    await act();
    store.getState().move('left');
    await expect.poll(() => context().state).toBe('running');
    store.getState().move('left');
    store.getState().move('left');
    expect([pitches(), vibrate.mock.calls]).toEqual([[392, 440, 523], []]);
    await screen.unmount();
    await expect.poll(() => context().state).toBe('closed');
  });

  it('thins out a flood of moves', async () => {
    const { store, pitches, act } = await listenTo({ seed: 1, rules: { rows: 6, cols: 6 } });
    await act();
    play(store, 60);
    expect(pitches().length).toBeGreaterThan(0);
    expect(pitches().length).toBeLessThan(15);
  });

  it('can vibrate with no sound', async () => {
    const { store, pitches, vibrate, act } = await listenTo(
      { game: gameOn('2 2 / 0 0') },
      { volume: 0, vibrate: true },
    );
    await act();
    store.getState().move('left');
    expect([pitches(), vibrate.mock.calls]).toEqual([[], [[[10]]]]);
  });

  it('names a volume out of range', async () => {
    await expect(listenTo({ game: OPEN }, { volume: 11 })).rejects.toThrow('from 0 to 1, not 11');
  });
});
