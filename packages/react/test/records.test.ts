import { createGameStore, joinRecords, packRecord, unpackRecord } from '@2048/react';
import { describe, expect, it, vi } from 'vitest';
import released from './fixtures/storage-97027dd.json';
import frozen from './fixtures/storage-record-v1.json';
import { createSite, gameOf, lengthsOf, play, settle, siteWith } from './tabs.js';

const recordOf = (store) => store.getState().record;
const throughJson = (record) => unpackRecord(JSON.parse(JSON.stringify(packRecord(record))));

function storeWith(record) {
  const store = createGameStore();
  store.getState().load(throughJson(record));
  return store;
}

it('keeps its id and dates through play, a reload and Bring back', () => {
  vi.setSystemTime(1000);
  const { site, store } = siteWith(12);
  const { id } = recordOf(store);
  vi.setSystemTime(5000);
  play(store, 1);
  store.getState().restart({ seed: 1 });
  expect(recordOf(store).id).not.toBe(id);
  settle(store);
  const reloaded = site.open();
  reloaded.getState().bringBack();
  expect(recordOf(reloaded)).toMatchObject({ id, startedAt: 1000, playedAt: 5000 });
});

it('is taken out and put back whole', () => {
  const { store } = siteWith(12);
  store.getState().setClock({ ms: 4200 });
  expect(recordOf(storeWith(recordOf(store)))).toEqual(recordOf(store));
});

it('is not set back by an older copy, and keeps a fork under a new id', () => {
  const { store } = siteWith(12);
  const [older, elsewhere] = [recordOf(store), storeWith(recordOf(store))];
  const further = play(store, 5);
  store.getState().load(older);
  expect([gameOf(store), lengthsOf(store)]).toEqual([further, []]);

  play(elsewhere, 2, 1);
  store.getState().load(recordOf(elsewhere));
  const [fork] = store.getState().earlierRecords();
  expect([recordOf(store).id, gameOf(store).length, fork.game]).toEqual([older.id, 14, further]);
  expect(fork.id).not.toBe(older.id);
});

describe('joinRecords', () => {
  const undoAndPlay = (store) => (store.getState().seek(3), play(store, 2, 1));

  it.each([
    ['played on', (store) => play(store, 3)],
    ['undone', (store) => store.getState().undo()],
    ['played another way after an undo', undoAndPlay],
    ['ended', (store) => store.getState().end()],
  ])('keeps only the copy that was %s', (_, change) => {
    const { store } = siteWith(12);
    const older = packRecord(recordOf(store));
    change(store);
    const later = packRecord(recordOf(store));
    expect([joinRecords(older, later), joinRecords(later, older)]).toEqual([[later], [later]]);
  });

  it('keeps both copies of a fork', () => {
    const { store } = siteWith(12);
    const elsewhere = storeWith(recordOf(store));
    play(store, 1);
    undoAndPlay(elsewhere);
    const [ours, theirs] = [store, elsewhere].map((each) => packRecord(recordOf(each)));
    const [first, second] = joinRecords(ours, theirs);
    expect([first, second.save, second.id === first.id]).toEqual([ours, theirs.save, false]);
  });
});

describe.each([
  ['with no records', released],
  ['with version 1 of the record', frozen],
])('storage %s', (_, entries) => {
  function siteAsStored() {
    vi.setSystemTime(1_798_300_161_500);
    const site = createSite();
    for (const [key, text] of Object.entries(entries)) site.entries.set(key, text);
    return site;
  }

  function describeAll(store) {
    const { record, earlierRecords, best } = store.getState();
    const games = [record, ...earlierRecords()].map(({ game, clock }) => [
      game.seed,
      game.position,
      clock,
    ]);
    return { best, games };
  }

  const WHOLE = {
    best: 20_564,
    games: [
      ['current', 989, { ms: 500 }],
      ['countdown', 8, { ms: 12_000, since: 1_798_300_140_000, limitMs: 60_000 }],
      ['autoplayed', 30, { ms: 5000 }],
      ['unfinished', 50, { ms: 33_000 }],
      ['finished', 110, { ms: 90_000 }],
    ],
  };

  it('opens whole, with its clocks, before and after it is written again', () => {
    const site = siteAsStored();
    const store = site.open();
    expect(describeAll(store)).toEqual(WHOLE);
    store.getState().redo();
    store.getState().undo();
    settle(store);
    expect(describeAll(site.open())).toEqual(WHOLE);
    expect(site.entries.get('game:earlier:v1') ?? '').toBe('');
  });

  it('gives each game one id in every tab', () => {
    const site = siteAsStored();
    const [ids, others] = [site.open(), site.open()].map((store) =>
      [recordOf(store), ...store.getState().earlierRecords()].map(({ id }) => id),
    );
    expect([new Set(ids).size, ids]).toEqual([5, others]);
  });
});
