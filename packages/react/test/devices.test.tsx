import { createGame, Gamepad, PowerUps, Sounds, toBoard } from '@2048/react';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import { gameOf, gameOn, mount, NEARLY_WON, OPEN, part, play, sleep } from './page.js';

function spyOn(object, method: string) {
  const spy = vi.spyOn(object, method);
  onTestFinished(() => spy.mockRestore());
  return spy;
}

describe('Gamepad', () => {
  const frame = () => new Promise(requestAnimationFrame);

  const padAt = (index, mapping = 'standard') => ({ index, mapping, buttons: [], axes: [0, 0] });

  function connectAll(pads) {
    spyOn(document, 'hasFocus').mockReturnValue(true);
    spyOn(navigator, 'getGamepads').mockReturnValue([null, ...pads]);
    dispatchEvent(new Event('gamepadconnected'));
    return pads.map((pad) => async (button?: number, axes = [0, 0]) => {
      pad.buttons = Array.from({ length: 16 }, (_, each) => ({ pressed: each === button }));
      pad.axes = axes;
      await frame();
      await frame();
    });
  }

  /** Connects a pad, and returns a function that holds its buttons and stick for two frames. */
  const connect = (index = 0) => connectAll([padAt(index)])[0];

  it('is deaf while another window has focus, and to a button held since then', async () => {
    const { store } = await mount({ game: OPEN }, { children: <Gamepad /> });
    const hold = connect();
    document.hasFocus.mockReturnValue(false);
    await hold(14);
    document.hasFocus.mockReturnValue(true);
    await hold(14);
    expect(gameOf(store)).toBe(OPEN);
    await hold(13);
    expect(gameOf(store).length).toBe(1);
  });

  it('moves once for a pad that is reported twice, even a little late', async () => {
    const { store } = await mount({ game: OPEN }, { children: <Gamepad /> });
    play(store, 4);
    const [hold, holdTwin] = connectAll([padAt(0), padAt(1)]);
    for (const button of [4, undefined]) {
      await hold(button);
      await holdTwin(button);
    }
    expect(gameOf(store).position).toBe(3);
  });

  it('ignores a pad with no standard mapping', async () => {
    const { store } = await mount({ game: OPEN }, { children: <Gamepad /> });
    const [hold] = connectAll([padAt(0, ''), padAt(1)]);
    for (const button of [undefined, 9, 14]) await hold(button, [-1, 0]);
    expect(gameOf(store)).toBe(OPEN);
  });

  it('picks tiles for a power-up, with a cursor that shows, and can back out', async () => {
    const board = [
      [2, 4, 0],
      [0, 8, 0],
    ];
    const game = createGame({ seed: 1, board, rules: { powerUps: true } });
    const children = [<Gamepad key="pad" />, <PowerUps key="uses" />];
    const { store } = await mount({ game }, { children });
    await userEvent.click(document.body);
    const hold = connect();
    const tap = async (...buttons) => {
      for (const button of buttons) await hold(button).then(() => hold());
    };
    await tap(undefined, 6, 0, 15, 13);
    expect(document.activeElement.ariaLabel).toBe('8, row 2, column 2');
    expect(getComputedStyle(document.activeElement).outlineStyle).toBe('solid');
    await tap(0, 7, 1, 0);
    expect([toBoard(gameOf(store).state).join(' / '), part('cell')]).toEqual([
      '8,4,0 / 0,2,0',
      null,
    ]);
    await tap(7, 15, 0);
    expect(toBoard(gameOf(store).state).join(' / ')).toBe('8,0,0 / 0,2,0');
  });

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

  it('lets its audio context rest, and wakes it for the next sound', async () => {
    const { store, pitches, act, context } = await listenTo({ game: gameOn('8 8 16 / 0 0 0') });
    await act();
    store.getState().move('left');
    await expect.poll(() => context().state).toBe('running');
    await expect.poll(() => context().state).toBe('suspended');
    store.getState().move('left');
    await expect.poll(() => context().state).toBe('running');
    expect(pitches()).toEqual([330, 392]);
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
