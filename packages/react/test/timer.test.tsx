import {
  Board,
  createGameStore,
  Game2048,
  GameRoot,
  timePlayed,
  Timer,
  useTimePlayed,
} from '@2048/react';
import { Profiler, StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { render } from 'vitest-browser-react';
import { gameOf, NEARLY_WON, part, play } from './page.js';
import { hidePage, KEY } from './storage.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const wait = (ms: number) => vi.advanceTimersByTime(ms);
const open = (options = {}) => createGameStore({ seed: 1, storageKey: KEY, ...options });

/** Polling would move the fake clock on, so this waits by frames. */
async function expectShown(text: string) {
  const shown = () => part('timer').textContent;
  for (let frame = 0; frame < 120 && shown() !== text; frame++)
    await new Promise(requestAnimationFrame);
  expect(shown()).toBe(text);
}

function setHidden(hidden: boolean) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

async function mountTimed(store, limitMs?: number, props = {}) {
  const onGameOver = vi.fn();
  const app = (paused, timer = <Timer limitMs={limitMs} {...props} />) => (
    <StrictMode>
      <Game2048 {...{ store, paused, onGameOver }}>{timer}</Game2048>
    </StrictMode>
  );
  const { rerender, unmount } = await render(app(false));
  return { onGameOver, unmount, pause: (paused, timer?) => rerender(app(paused, timer)) };
}

it('starts at the first move, and stops while paused or hidden', async () => {
  const store = open();
  const { pause } = await mountTimed(store);
  wait(5000);
  await expectShown('Time 0:00');
  play(store, 1);
  wait(61_500);
  await expectShown('Time 1:01');

  await pause(true);
  wait(9000);
  await pause(false);
  setHidden(true);
  wait(9000);
  setHidden(false);
  expect(timePlayed(store)).toBe(61_500);
  wait(3_600_000);
  await expectShown('Time 1:01:01');
});

it('stops at a win, and at the end', async () => {
  const store = open({ game: NEARLY_WON });
  await mountTimed(store);
  const { move, keepPlaying, end } = store.getState();
  for (const action of [() => move('left'), keepPlaying, end]) {
    action();
    wait(2000);
  }
  expect(timePlayed(store)).toBe(2000);
});

it('survives a reload, and comes back with its game', async () => {
  const first = open({ newGame: 'same-tiles' });
  const { unmount } = await mountTimed(first);
  play(first, 12);
  wait(7000);
  first.getState().restart();
  await expectShown('Time 0:00');
  play(first, 2);
  wait(2500);
  await unmount();
  wait(60_000);

  const reloaded = open();
  await mountTimed(reloaded);
  await expectShown('Time 0:02');
  reloaded.getState().bringBack();
  await expectShown('Time 0:07');
});

it('goes on from the time of another tab, and counts none twice', async () => {
  const [a, b] = [open(), open()];
  await mountTimed(a);
  play(a, 3);
  wait(4000);
  hidePage();
  await mountTimed(b);
  wait(3000);
  play(b, 1);
  hidePage();
  window.dispatchEvent(new StorageEvent('storage'));
  expect([gameOf(a).length, timePlayed(a), timePlayed(b)]).toEqual([4, 7000, 7000]);
});

it('counts down and ends the game, hidden or not, but not while paused', async () => {
  const store = open();
  const { pause, onGameOver } = await mountTimed(store, 60_000);
  await expectShown('Time left 1:00');
  play(store, 1);
  wait(30_000);
  await pause(true);
  wait(90_000);
  await pause(false);
  setHidden(true);
  wait(29_999);
  expect(gameOf(store).status).toBe('playing');
  wait(1);
  await expectShown('Time left 0:00Time is up.');
  expect([gameOf(store).ended, onGameOver.mock.calls.length, timePlayed(store)]).toEqual([
    true,
    1,
    60_000,
  ]);
});

it('counts down while the page is closed', async () => {
  const store = open();
  const { unmount } = await mountTimed(store, 60_000);
  play(store, 1);
  wait(10_000);
  hidePage();
  // A page that closes does not unmount, so storage is put back as it was then.
  const stored = Object.entries(localStorage);
  await unmount();
  vi.clearAllTimers();
  for (const [key, text] of stored) localStorage.setItem(key, text);
  wait(8 * 3_600_000);

  const reopened = open();
  const { onGameOver } = await mountTimed(reopened, 60_000);
  expect([onGameOver.mock.calls.length, timePlayed(reopened)]).toEqual([1, 60_000]);
});

it('counts down with its Timer unmounted, and is still stopped by paused', async () => {
  const store = open();
  const { pause } = await mountTimed(store, 60_000);
  play(store, 1);
  await pause(false, null);
  wait(20_000);
  await pause(true, null);
  wait(90_000);
  await pause(false, null);
  expect(timePlayed(store)).toBe(20_000);
  wait(40_000);
  expect(gameOf(store).ended).toBe(true);
});

it('counts down on a stuck board', async () => {
  const store = open({ rules: { rows: 2, cols: 2, target: 2048 } });
  await mountTimed(store, 60_000);
  while (gameOf(store).status === 'playing')
    for (const way of ['up', 'left', 'down', 'right']) store.getState().move(way);
  wait(45_000);
  store.getState().undo();
  await expectShown('Time left 0:15');
});

it('refuses a move after the time is up, though the alarm is late', async () => {
  const store = open();
  await mountTimed(store, 60_000);
  play(store, 1);
  vi.setSystemTime(Date.now() + 61_000);
  for (const way of ['up', 'left', 'down']) store.getState().move(way);
  expect(gameOf(store)).toMatchObject({ length: 1, ended: true });
});

it('does not count the hours that the device has slept', async () => {
  const store = open();
  await mountTimed(store);
  play(store, 1);
  wait(5000);
  vi.setSystemTime(Date.now() + 8 * 3_600_000);
  wait(1000);
  await expectShown('Time 0:07');
});

it('counts real time through a pause, a hidden page and a reload, until the end', async () => {
  const store = open();
  const { pause, unmount } = await mountTimed(store, undefined, { realTime: true });
  wait(5000);
  play(store, 1);
  await pause(true);
  setHidden(true);
  wait(10_000);
  await unmount();
  wait(50_000);
  const reloaded = open();
  await mountTimed(reloaded, undefined, { realTime: true });
  reloaded.getState().end();
  wait(9000);
  await expectShown('Time 1:00');
});

it('ends the game at endsAt, moved or not and paused or not', async () => {
  const store = open();
  const { pause, onGameOver } = await mountTimed(store, undefined, { endsAt: Date.now() + 60_000 });
  wait(20_000);
  await expectShown('Time left 0:40');
  await pause(true);
  wait(39_999);
  expect(gameOf(store).ended).toBe(false);
  wait(1);
  await expectShown('Time left 0:00Time is up.');
  expect([gameOf(store).ended, onGameOver.mock.calls.length]).toEqual([true, 1]);
});

it("lets a new game wait for its own endsAt, but never be played under the last one's", async () => {
  const store = open();
  const { pause } = await mountTimed(store, undefined, { endsAt: Date.now() - 1 });
  expect(gameOf(store).ended).toBe(true);
  store.getState().restart();
  expect(['up', 'left', 'down'].some(store.getState().move)).toBe(false);
  store.getState().restart();
  wait(100);
  await pause(false, <Timer endsAt={Date.now() + 30_000} />);
  await expectShown('Time left 0:30');
  expect(['up', 'left', 'down'].some(store.getState().move)).toBe(true);
});

it("counts down to a deal's own deadline, after a reload too", async () => {
  const store = open();
  store.getState().restart({ seed: 2, endsAt: Date.now() + 60_000 });
  hidePage();
  wait(15_000);
  const reloaded = open();
  await mountTimed(reloaded);
  await expectShown('Time left 0:45');
  wait(5000);
  reloaded.getState().end();
  wait(5000);
  await expectShown('Time left 0:40');
});

it('loses no time when the system clock is set back', async () => {
  const store = open();
  await mountTimed(store);
  play(store, 1);
  wait(5000);
  vi.setSystemTime(Date.now() - 3_600_000);
  wait(3000);
  expect(timePlayed(store)).toBeGreaterThanOrEqual(7000);
});

it.each([
  [
    'full',
    () =>
      vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
        throw new Error('Full');
      }),
  ],
  [
    'holding nonsense',
    () => localStorage.setItem(`${KEY}:times:v1`, '[null,{"seed":"1","ms":"x"}]'),
  ],
])('counts with storage %s', async (_, spoil) => {
  spoil();
  const store = open();
  await mountTimed(store);
  play(store, 1);
  wait(3000);
  await expectShown('Time 0:03');
});

it('ticks without rendering the board, and tells the host', async () => {
  const store = createGameStore({ seed: 1 });
  const onRender = vi.fn();
  const Own = () => <output>{useTimePlayed()}</output>;
  await render(
    <GameRoot store={store} animationDuration={0}>
      <Profiler id="board" onRender={onRender}>
        <Board />
      </Profiler>
      <Timer />
      <Own />
    </GameRoot>,
  );
  play(store, 1);
  wait(1000);
  await expectShown('Time 0:01');
  onRender.mockClear();
  wait(4000);
  await expectShown('Time 0:05');
  expect([onRender.mock.calls.length, document.querySelector('output').textContent]).toEqual([
    0,
    '5000',
  ]);
});

it('names a bad limit', () => {
  expect(() =>
    renderToString(
      <Game2048>
        <Timer limitMs={0} />
      </Game2048>,
    ),
  ).toThrow('limitMs must be a number above 0');
});
