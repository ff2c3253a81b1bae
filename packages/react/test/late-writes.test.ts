// Tabs whose writes reach each other late, as they do between a browser's processes.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { autoplay, createSlowSite, gameOf, lineOf, play, settle, storedGames } from './tabs.js';

const RULES = { rows: 6, cols: 6 };

function openTabs(count: number) {
  const site = createSlowSite();
  const first = site.open({ seed: 1, rules: RULES });
  play(first.store, 12);
  site.comeToRest();
  const others = Array.from({ length: count - 1 }, () => site.open({ seed: 1, rules: RULES }));
  return { site, tabs: [first, ...others] };
}

it.each([
  ['the longer game', 5, 2],
  ['the shorter game', 2, 5],
])('keeps both games when the write of %s is lost', (_, inA, inB) => {
  const { site, tabs } = openTabs(2);
  const [a, b] = tabs.map(({ store }) => store);
  const [shorter, longer] = [play(a, inA, 0), play(b, inB, 1)].sort((x, y) => x.length - y.length);
  settle(a, b);
  site.comeToRest();
  const reloaded = site.open({ seed: 1, rules: RULES }).store;
  expect([a, b, reloaded].map(gameOf)).toEqual([longer, longer, longer]);
  expect(reloaded.getState().earlierGames()).toEqual([shorter]);
  expect(a.getState().conflict).toBe(true);
});

it("lets a player's move stand when autoplay's write has replaced it", () => {
  const { site, tabs } = openTabs(2);
  const [a, b] = tabs.map(({ store }) => store);
  const played = play(a, 1);
  autoplay(b, 20);
  settle(a, b);
  site.comeToRest();
  expect([a, b].map(gameOf)).toEqual([played, played]);
});

const few = fc.integer({ min: 1, max: 4 });
const ACTS = {
  move: ({ store }, count, turn) => play(store, count, turn),
  autoplay: ({ store }, count) => autoplay(store, count),
  undo: ({ store }) => store.getState().undo(),
  restart: ({ store }, _count, _turn, seed) => store.getState().restart({ seed }),
  bringBack: ({ store }) => store.getState().bringBack(),
  save: ({ store }) => settle(store),
  send: (tab, count) => tab.send(count),
  hear: (tab, count) => tab.hear(count),
};
const act = fc.constantFrom(...Object.keys(ACTS), 'move', 'move', 'save', 'save', 'send', 'hear');
const script = fc.array(fc.tuple(fc.nat(2), act, few, fc.nat(3)), { maxLength: 50, size: 'max' });

it('loses no move that a player saw, whenever the writes arrive', () => {
  let checked = 0;
  let withForks = 0;
  fc.assert(
    fc.property(script, (steps) => {
      const { site, tabs } = openTabs(3);
      const seen = new Set([lineOf(gameOf(tabs[0].store))]);
      for (const { store } of tabs)
        store.getState().listen(({ before, cause, after }) => {
          if (cause !== 'move') return;
          // A move after an undo gives up the moves that were undone.
          seen.delete(lineOf(before));
          seen.add(lineOf(after));
        });

      let isFull = false;
      steps.forEach(([index, name, count, turn], step) => {
        ACTS[name](tabs[index], count, turn, `seed ${step}`);
        isFull ||= tabs[index].store.getState().earlierGames().length === 10;
      });
      site.comeToRest();
      const stored = storedGames(site.entries);
      fc.pre(!isFull && stored.length <= 10);

      const held = stored.map(lineOf);
      expect([...seen].filter((line) => !held.some((kept) => kept.startsWith(line)))).toEqual([]);
      checked++;
      if (stored.filter(({ seed }) => seed === 1).length > 1) withForks++;
    }),
    { seed: 2048, numRuns: 200 },
  );
  expect(withForks).toBeGreaterThan(checked / 2);
});
