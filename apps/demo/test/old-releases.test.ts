import { serializeGame } from '@2048/core';
import { expect, test, vi } from 'vitest';
import type { Database } from '../src/games/archive/database.js';
import { LISTS } from '../src/games/archive/lists.js';
import { parseBackup, type Backup } from '../src/games/backup/backup-file.js';
import { decode, type Format } from '../src/games/format.js';
import { categoryName } from '../src/games/modes.js';
import { migrate } from '../src/games/old/migrate.js';
import { OLD_LISTS as FORMATS } from '../src/games/old/old-lists.js';
import { emptyArchive, gamesIn, listed } from './archive.js';
import { fixture } from './fixture.js';
import { play } from './games.js';

const CLASSIC = { rows: 4, cols: 4, preset: 'classic', mode: 'classic' } as const;
const OLD_LISTS = ['statistics', 'splits', 'daily', 'challenges', 'restored'].map(
  (name) => `2048:${name}`,
);

/** Puts entries in localStorage. The object that it gives is that storage. */
function store(entries: Record<string, string>): Record<string, string> {
  const methods = {
    getItem: (key: string) => storage[key] ?? null,
    removeItem: (key: string) => delete storage[key],
  };
  const storage: Record<string, string> = Object.assign(Object.create(methods), entries);
  vi.stubGlobal('localStorage', storage);
  return storage;
}

async function migrated(entries: Record<string, string>): Promise<Database> {
  const database = await emptyArchive();
  store(entries);
  await migrate(database);
  return database;
}

/** For each category with a counted game: its games, its wins and the sum of its scores. */
async function totalsIn(database: Database): Promise<Record<string, number[]>> {
  const counted = (await database.getAll('totals')).filter(({ games }) => games > 0);
  return Object.fromEntries(
    counted.map((each) => [categoryName(each), [each.games, each.wins, each.scoreSum]]),
  );
}

async function recordIn(database: Database): Promise<number | undefined> {
  return (await listed(database, LISTS.record('result', 'score', CLASSIC)))[0]?.result?.score;
}

function backupIn(text: string): Backup {
  const backup = parseBackup(text);
  if (typeof backup === 'string') throw new Error(backup);
  return { ...backup, games: [...backup.games, ...backup.oldGames] };
}

test('the first release’s eight games are archived, and its daily game goes to the daily records', async () => {
  const database = await migrated(JSON.parse(fixture('storage-v1.json')));
  expect(await gamesIn(database)).toHaveLength(8);
  expect(await totalsIn(database)).toEqual({
    '3x5-tally': [1, 0, 72],
    '4x4-classic': [1, 0, 440],
    '4x4-classic+daily': [1, 0, 1152],
    '5x5-classic': [1, 0, 224],
  });
  expect(await recordIn(database)).toBe(440);
});

test('the second release’s games keep their clocks, splits and statistics, when two tabs migrate at once', async () => {
  const database = await emptyArchive();
  const storage = store(JSON.parse(fixture('storage-v2.json')));
  await Promise.all([migrate(database), migrate(database)]);

  const games = (await gamesIn(database)).filter(({ standsFor }) => !standsFor);
  expect(games).toHaveLength(24);
  expect(games.filter(({ inHand }) => inHand)).toHaveLength(9);
  expect(games.find(({ score }) => score === 4668)).toMatchObject({
    clock: { ms: 124_400 },
    result: { ms: 124_400 },
    splits: { 256: 64_000, 512: 124_400 },
  });
  expect(games.find(({ moves }) => moves === 12)?.link).toBe(fixture('challenge-v1.txt'));
  expect(await totalsIn(database)).toEqual({
    '3x5-tally': [1, 0, 84],
    '4x4-classic': [2, 0, 2056 + 1296],
    '4x4-classic+daily': [1, 0, 3408],
    '4x4-classic+time-attack': [1, 0, 364],
    '5x5-classic+sprint-512': [1, 1, 4668],
  });
  expect(OLD_LISTS.filter((key) => key in storage)).toEqual([]);
});

test('the old entries stay if the archive cannot take them, and if they cannot be read', async () => {
  const database = await emptyArchive();
  const storage = store({
    ...JSON.parse(fixture('storage-v2.json')),
    '2048:splits': '{"version":9}',
  });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementationOnce(() => {
    throw new DOMException('No room', 'QuotaExceededError');
  });
  await expect(migrate(database)).rejects.toThrow('No room');
  put.mockRestore();
  expect(OLD_LISTS.filter((key) => key in storage)).toEqual(OLD_LISTS);
  await migrate(database);
  expect(OLD_LISTS.filter((key) => key in storage)).toEqual(['2048:splits']);
});

test('games with no save left, totals, old splits and a best score all still stand', async () => {
  const counted = {
    ...CLASSIC,
    slot: '4x4-classic',
    seed: 'gone',
    time: 5,
    score: 900,
    tile: 64,
    won: false,
    save: '',
  };
  const older = { ...CLASSIC, games: 40, wins: 3, best: { score: 25_000, tile: 2048 } };
  const database = await migrated({
    '2048:statistics': JSON.stringify({ version: 2, data: { games: [counted], older: [older] } }),
    '2048:splits': fixture('splits-v1.json'),
    '2048:game:4x4-classic': serializeGame(play('frozen', 20)),
    '2048:game:4x4-classic:best:v1:4x4-0.1-merges': '26000',
  });
  expect(await totalsIn(database)).toEqual({ '4x4-classic': [41, 3, 900] });
  expect(await recordIn(database)).toBe(26_000);
  const quickest = await listed(database, LISTS.split(128, CLASSIC));
  expect(quickest.map(({ splits }) => splits[128])).toEqual([39_000, 41_000]);
  expect(await listed(database, LISTS.sorted('date', CLASSIC))).toHaveLength(2);
});

test('lists that an old tab writes again count no game twice', async () => {
  const database = await migrated({ '2048:game:4x4-classic': serializeGame(play('frozen', 100)) });
  for (const name of ['statistics-v1.json', 'statistics-v2.json']) {
    store({ '2048:statistics': fixture(name) });
    await migrate(database);
  }
  expect((await totalsIn(database))['4x4-classic']).toEqual([1, 0, 2368]);
  expect(await listed(database, LISTS.sorted('date', CLASSIC))).toMatchObject([{ moves: 201 }]);
});

test.each([
  ['streak', 'daily-v1.json', { days: [20_812, 20_811, 20_810], longest: 7 }],
  ['streak', 'daily-v2.json', { days: [20_810, 20_811, 20_812], longest: 7 }],
  ['links', 'challenges-v1.json', {}],
  [
    'links',
    'challenges-v2.json',
    { 'challenge:3x5-2048-0.25-total-"frozen"': fixture('challenge-v1.txt') },
  ],
  [
    'restored',
    'restored-v1.json',
    [{ slot: '4x4-classic', save: expect.stringContaining('2048-save') }],
  ],
] as const)('the list of %s opens from %s', (list, name, value) => {
  const format: Format<unknown> = FORMATS[list];
  expect(OLD_LISTS).toContain(format.key);
  expect(decode(format, fixture(name))).toEqual({ value });
});

test.each([
  ['backup-v1-with-clocks.json', 23],
  ['backup-v2.json', 24],
])('%s opens whole, also after an editor has laid it out', (name, count) => {
  const { games, someUnreadable } = backupIn(fixture(name));
  expect([games.filter(({ save }) => save).length, someUnreadable]).toEqual([count, false]);
  expect(backupIn(JSON.stringify(JSON.parse(fixture(name)), null, 2)).games).toEqual(games);
});

test('a backup whose statistics cannot be read gives its games, which count by today’s rule', () => {
  const { games, someUnreadable } = backupIn(fixture('backup-v1.json'));
  expect([games.length, games.filter(({ counted }) => counted).length, someUnreadable]).toEqual([
    8,
    4,
    true,
  ]);
});

test('a sprint from an old backup has its clock, and without one it can set no record', () => {
  const text = fixture('backup-v1-with-clocks.json');
  const sprintIn = (backup: string): unknown =>
    backupIn(backup).games.find(({ moves }) => moves === 45);
  expect(sprintIn(text)).toMatchObject({ clock: { ms: 17_200 }, fair: undefined });
  expect(sprintIn(text.replaceAll(':times:', ':lost:'))).toMatchObject({ fair: false });
});

test.each([
  ['a save', serializeGame(play('a', 5)), 'not-a-backup'],
  ['a cut-off file', fixture('backup-v1.json').slice(0, -20), 'damaged'],
  ['a later version', '{"format":"2048-backup","version":3}', 'newer'],
])('%s is refused', (_, text, fault) => {
  expect(parseBackup(text)).toBe(fault);
});

test('one altered game costs only that game', () => {
  const { games, someUnreadable } = backupIn(
    fixture('backup-v2.json').replace('"checksum\\":\\"', '$&0'),
  );
  expect([games.filter(({ save }) => save).length, someUnreadable]).toEqual([23, true]);
});

test('a backup gives back the entries that could not be read', () => {
  const text = fixture('backup-v2-with-entries.json');
  const { games, unreadable } = backupIn(text);
  expect([games.length, unreadable]).toEqual([1, JSON.parse(text).entries]);
});

test('a backup that was made with no archive gives all that localStorage had', () => {
  const entries = JSON.parse(fixture('storage-v2.json'));
  const { games } = backupIn(
    JSON.stringify({ format: '2048-backup', version: 2, games: [], entries }),
  );
  expect(games.filter(({ standsFor }) => !standsFor)).toHaveLength(24);
});
