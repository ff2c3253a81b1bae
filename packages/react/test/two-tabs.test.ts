import { describe, expect, it, vi } from 'vitest';
import { autoplay as runAutoplay } from '../src/parts/autoplay.js';
import { autoplay, gameAfter, gameOf, lengthsOf, play, settle, siteWith } from './tabs.js';

describe('two tabs', () => {
  function twoTabs() {
    const { site, store } = siteWith(30);
    store.getState().load(gameAfter(12, 2));
    settle(store);
    return { site, a: store, b: site.open() };
  }

  it('that move at once keep all the games, and say so for a while', () => {
    const { site, a, b } = twoTabs();
    play(a, 1, 0);
    vi.advanceTimersByTime(250);
    play(b, 1, 1);
    vi.advanceTimersByTime(1000);
    expect([gameOf(b), lengthsOf(site.open()), b.getState().conflict]).toEqual([
      gameOf(a),
      [13, 30],
      true,
    ]);
    play(b, 10);
    expect(b.getState().conflict).toBe(false);
  });

  it.each([
    ['first', 3, 1],
    ['last', 1, 3],
  ])('go on with the longer game when it is saved %s, and keep the other', (_, inA, inB) => {
    const { site, a, b } = twoTabs();
    const games = [play(a, inA, 0), play(b, inB, 1)];
    const [shorter, longer] = games.toSorted((one, other) => one.length - other.length);
    settle(a, b, a);
    const reloaded = site.open();
    expect([a, b, reloaded].map(gameOf)).toEqual([longer, longer, longer]);
    expect(reloaded.getState().earlierGames()[0]).toEqual(shorter);
  });

  it('tell the tab whose copy gives way what it has become, and tell of no fork otherwise', () => {
    const { a, b } = twoTabs();
    const forks = [];
    for (const store of [a, b]) store.getState().listen(({ fork }) => fork && forks.push(fork));
    play(a, 3, 0);
    const shorter = play(b, 1, 1);
    settle(b, a, b);
    expect(forks).toEqual(b.getState().earlierRecords().slice(0, 1));
    expect(forks).toMatchObject([{ game: shorter }]);
    expect(forks[0].id).not.toBe(b.getState().record.id);

    a.getState().restart();
    settle(a, b);
    b.getState().bringBack();
    settle(b, a);
    expect(forks).toHaveLength(1);
  });

  it("show each other's best score for the rules of a new game at once", () => {
    const { a, b } = twoTabs();
    const rules = { rows: 5 };
    a.getState().restart({ seed: 1, rules });
    const { score } = play(a, 20).state;
    a.getState().restart({ seed: 2, rules: { rows: 4 } });
    settle(a);
    b.getState().restart({ rules });
    expect(score).toBeGreaterThan(0);
    expect(b.getState().best).toBe(score);
  });

  it('that make the same move have no conflict', () => {
    const { site, a, b } = twoTabs();
    for (const store of [a, b]) play(store, 1);
    settle(a, b);
    expect([lengthsOf(site.open()), b.getState().conflict]).toEqual([[30], false]);
  });

  it.each([
    ['move', 'first', (b) => play(b, 1, 1), [30, 37]],
    ['move', 'last', (b) => play(b, 1, 1), [30, 37]],
    ['New game', 'first', (b) => b.getState().restart(), [37, 30]],
    ['New game', 'last', (b) => b.getState().restart(), [37, 30]],
  ])("let a player's %s stand against autoplay that saves %s", (_, order, act, lengths) => {
    const { site, a, b } = twoTabs();
    autoplay(a, 5);
    settle(a, b);
    autoplay(a, 20);
    act(b);
    const acted = gameOf(b);
    settle(...(order === 'first' ? [a, b] : [b, a]));
    settle(a, b);
    const reloaded = site.open();
    expect([a, b, reloaded].map(gameOf)).toEqual([acted, acted, acted]);
    expect(lengthsOf(reloaded)).toEqual(lengths);
  });

  it("never let autoplay mark the other tab's new game", async () => {
    const { a, b } = twoTabs();
    const coach = { suggest: async () => 'left' };
    const stopped = runAutoplay(a, () => ({ coach, speed: 1 }), new AbortController());
    b.getState().restart();
    await vi.advanceTimersByTimeAsync(1000);
    await stopped;
    expect(gameOf(a)).toEqual(gameOf(b));
  });

  it("never let a host's program move unmarked in the other tab's game", () => {
    const { a, b } = twoTabs();
    play(b, 1);
    settle(b);
    expect(autoplay(a, 1)).toMatchObject({ length: 14, assisted: true });
  });

  it('tell a listener which changes came from the other', () => {
    const { a, b } = twoTabs();
    const heard = [];
    b.getState().listen(({ cause, remote, record }) => heard.push([cause, remote, record.id]));
    play(a, 1);
    settle(a, b);
    play(b, 1);
    const { id } = a.getState().record;
    expect(heard).toEqual([
      ['load', true, id],
      ['move', false, id],
    ]);
  });

  it('see no conflict in moves that were undone and played differently', () => {
    const { site, a, b } = twoTabs();
    play(a, 3);
    settle(a, b);
    b.getState().seek(5);
    const game = play(b, 2, 1);
    settle(b, a);
    expect([gameOf(a), a.getState().conflict, lengthsOf(site.open())]).toEqual([game, false, [30]]);
  });

  it('do not bring back a game that the other has deleted', () => {
    const { site, a, b } = twoTabs();
    const { game, restart, forget } = a.getState();
    restart();
    forget(game);
    settle(a, b, a);
    expect([a, b, site.open()].map(lengthsOf)).toEqual([[30], [30], [30]]);
  });

  it('follow a long game without replaying it', () => {
    const rules = { rows: 8, cols: 8, target: 2 ** 30 };
    const { site, store: a } = siteWith(3000, { rules });
    const b = site.open({ rules });
    const parse = vi.spyOn(JSON, 'parse');
    for (const act of [() => play(a, 3), a.getState().undo, () => a.getState().seek(7)]) {
      act();
      settle(a, b);
      expect(gameOf(b)).toEqual(gameOf(a));
    }
    expect(parse.mock.calls.filter(([text]) => text.startsWith('{"format"'))).toEqual([]);
    parse.mockRestore();

    // One that has missed a save reads the whole game.
    for (const to of [100, 200]) {
      a.getState().seek(to);
      settle(a);
    }
    a.getState().redo();
    settle(a);
    b.getState().redo();
    expect(gameOf(b).position).toBe(202);
  });
});
