// The clock across tries and tabs. timer.test.tsx has what a `Timer` shows.
import { timePlayed } from '@2048/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { timersOf } from '../src/store/timers.js';
import games from './fixtures/storage-earlier-v1.json';
import times from './fixtures/storage-times-v1.json';
import { createSite, play, settle } from './tabs.js';

beforeEach(() => void vi.stubGlobal('document', new EventTarget()));

const wait = (ms: number) => vi.advanceTimersByTime(ms);
const gameOf = (store) => store.getState().game;

/** A tab that shows a `Timer`. */
function openTimed(site, limitMs = Infinity, options = {}) {
  const store = site.open({ seed: 1, ...options });
  timersOf(store).add({ limitMs });
  return store;
}

it.each([
  [5000, 15_000, false],
  [90_000, 60_000, true],
])('counts down through %i ms between New game and Bring back', (awayMs, ...expected) => {
  const store = openTimed(createSite(), 60_000);
  play(store, 12);
  wait(10_000);
  store.getState().restart();
  wait(awayMs);
  store.getState().bringBack();
  expect([timePlayed(store), gameOf(store).ended]).toEqual(expected);
});

it('keeps the time of a long game through any number of short ones', () => {
  const site = createSite();
  const store = openTimed(site);
  play(store, 12);
  wait(7000);
  for (let game = 0; game < 40; game++) {
    store.getState().restart();
    play(store, 1);
  }
  store.getState().bringBack();
  expect([gameOf(store).length, timePlayed(store)]).toEqual([12, 7000]);
});

it("never ends another tab's new game when its own time is up", () => {
  const site = createSite();
  const asleep = openTimed(site, 60_000);
  play(asleep, 12);
  wait(30_000);
  const other = site.open();
  other.getState().restart();
  wait(31_000);
  expect([gameOf(site.open()).status, gameOf(asleep).length]).toEqual(['playing', 0]);
});

it('does not end a countdown that was paused after the game was mounted again', () => {
  const site = createSite();
  const unmounted = site.open({ seed: 1 });
  const unmount = timersOf(unmounted).add({ limitMs: 60_000 });
  play(unmounted, 3);
  unmount();
  wait(10_000);
  const mounted = openTimed(site, 60_000);
  mounted.getState().configure({ paused: true });
  wait(90_000);
  settle(mounted);
  expect([gameOf(mounted).ended, timePlayed(mounted)]).toEqual([false, 10_000]);
});

it.each([
  ['passes through the same position', [1, 2, 1]],
  ['is under way when it is heard of', [4]],
])("tells another tab's try at one seed from an earlier try, when it %s", (_, runs) => {
  const site = createSite();
  const [idle, playing] = [0, 1].map(() => openTimed(site, 60_000, { newGame: 'same-tiles' }));
  function playAndTell(moves: number) {
    for (let move = 0; move < moves; move++) play(playing, 1);
    wait(500);
    settle(idle);
  }
  playAndTell(3);
  wait(50_000);
  playing.getState().restart();
  const shown = runs.map((moves) => {
    playAndTell(moves);
    return timePlayed(idle);
  });
  expect(shown).toEqual(runs.map((_moves, index) => 500 * (index + 1)));
  wait(20_000);
  settle(idle, playing);
  expect(gameOf(playing).status).toBe('playing');
});

it("takes up an earlier try's time in every tab", () => {
  const site = createSite();
  const [idle, playing] = [0, 1].map(() => openTimed(site, Infinity, { newGame: 'same-tiles' }));
  play(playing, 12);
  wait(7000);
  playing.getState().restart();
  play(playing, 1);
  settle(playing, idle);
  playing.getState().bringBack();
  document.dispatchEvent(new Event('visibilitychange'));
  settle(playing, idle);
  expect([idle, playing].map(timePlayed)).toEqual([7000, 7000]);
});

it('opens version 1 of the stored times', () => {
  vi.setSystemTime(1_798_100_040_000);
  const site = createSite();
  for (const [key, text] of Object.entries({ ...games, ...times })) site.entries.set(key, text);
  const store = site.open();
  expect(timePlayed(store)).toBe(4200);
  store.getState().bringBack();
  expect(timePlayed(store)).toBe(40_000);
});
