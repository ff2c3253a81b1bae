import { createGame, reduce, type Game } from '@2048/core';
import { expect, test } from 'vitest';
import { addCopies } from '../src/games/archive/add-games.js';
import { describe, hasEnded, type ArchivedGame } from '../src/games/archive/archived-game.js';
import { replaceGames, transact, type Database } from '../src/games/archive/database.js';
import { merge, putAside } from '../src/games/archive/join.js';
import { LISTS } from '../src/games/archive/lists.js';
import { challengeSlot, modeOf } from '../src/games/slot-names.js';
import { emptyArchive, gamesIn, listed } from './archive.js';
import { justBefore, nextMove, play } from './games.js';

const CLASSIC = { rows: 4, cols: 4, preset: 'classic', mode: 'classic' } as const;

function archived(
  game: Game,
  { slot = '4x4-classic', id = `${game.seed}`, ms = 0, at = 1 } = {},
): ArchivedGame {
  return describe(slot, { id, game, startedAt: at, playedAt: at, clock: { ms }, edits: [] }, true);
}

function add(database: Database, ...games: ArchivedGame[]): Promise<number> {
  return transact(database, (writing) => addCopies(writing, games));
}

const over = play('over', Infinity);

test.each([
  ['a game that is over', archived(over), true],
  ['a game in hand', archived(play('a', 50)), false],
  ['a game left after ten moves', putAside(archived(play('a', 10))), true],
  ['a game left after nine', putAside(archived(play('a', 9))), false],
  [
    'a stuck game with a power-up',
    archived(play('a', Infinity, { powerUps: true }), { slot: '4x4-classic+power-ups' }),
    false,
  ],
  ['an autoplayed game', putAside(archived(reduce(over, { type: 'assist' }))), false],
  ['a loaded game', putAside(archived(over, { slot: 'loaded' })), false],
])('whether %s counts', (_, game, counted) => {
  expect(game.counted).toBe(counted);
});

test.each([
  ['4x4-tally+sprint-512', 'sprint-512'],
  ['daily', 'daily'],
  ['challenge:4x4-2048-0.1-merges-powerups+power-ups-"a"', 'power-ups'],
  ['challenge:4x4-2048-0.1-merges-"a+time-attack"', 'classic'],
])('the slot %s is played as %s', (slot, mode) => {
  expect(modeOf(slot)).toBe(mode);
});

test('a game keeps its best result, and what it had reached before its first undo', () => {
  const undone = reduce(play('a', 40), { type: 'undo' });
  const joined = merge(archived(undone), archived(play('a', 60)));
  expect(joined).toMatchObject({
    score: play('a', 40).state.score,
    result: { score: play('a', 60).state.score },
    withoutUndo: { score: play('a', 60).state.score },
  });
});

test('autoplay takes a game out of the records, unless it had already been counted', () => {
  const assisted = archived(reduce(play('a', 90), { type: 'assist' }));
  const own = archived(play('a', 30));
  expect(merge(assisted, own).result).toBeUndefined();
  expect(merge(assisted, putAside(own))).toMatchObject({ counted: true, result: own.result });
});

test('the largest tile stays when a power-up removes it', () => {
  const game = play('a', Infinity, { powerUps: true });
  const { tile, board } = archived(game);
  const removed = archived(reduce(game, { type: 'remove', cell: board.flat().indexOf(tile) }));
  expect([removed.tile, removed.board.flat().includes(tile)]).toEqual([tile, false]);
});

test('a review lasts until its game is played on', () => {
  const reviewed = { ...archived(play('a', 30)), review: { judge: 1, summary: [] } };
  expect(merge(archived(play('a', 30)), reviewed).review).toEqual(reviewed.review);
  expect(merge(archived(play('a', 31)), reviewed).review).toBeUndefined();
});

test('a time attack that is ended at a later visit keeps the date of its last move', () => {
  const [slot, clock] = ['4x4-classic+time-attack', { ms: 0, limitMs: 180_000 }];
  const played = { ...archived(play('a', 20), { slot, at: 5 }), clock };
  const ended = { ...archived(reduce(play('a', 20), { type: 'end' }), { slot, at: 9e9 }), clock };
  expect(merge(ended, played)).toMatchObject({ playedAt: 5, counted: true });
  expect(merge(merge(ended, played), ended).playedAt).toBe(5);
});

test('only a timed game ends by being put aside', () => {
  const slots = ['4x4-classic', '4x4-classic+time-attack'];
  const left = slots.map((slot) => hasEnded(putAside(archived(play('a', 20), { slot }))));
  expect(left).toEqual([false, true]);
});

test('the further copy of a game goes on, and two that have forked are both kept, once', async () => {
  const database = await emptyArchive();
  const fork = archived(reduce(play('a', 19), { type: 'move', direction: 'up' }));
  const added = [];
  for (const game of [
    archived(play('a', 20)),
    archived(play('a', 30)),
    archived(play('a', 25)),
    fork,
    fork,
  ])
    added.push(await add(database, game));
  expect(added).toEqual([1, 0, 0, 1, 0]);
  const games = await listed(database, LISTS.sorted('score', CLASSIC));
  expect(games.map(({ moves, inHand }) => [moves, inHand])).toEqual([
    [30, true],
    [20, false],
  ]);
});

test('a record goes to the first game that set it, and never to a challenge', async () => {
  const database = await emptyArchive();
  const slot = challengeSlot({ seed: 'over', rules: over.state.rules, mode: 'classic' });
  await add(
    database,
    archived(play('a', 50), { id: 'equal', at: 3 }),
    archived(play('a', 50), { id: 'first', at: 2 }),
    archived(over, { slot }),
  );
  const holders = await listed(database, LISTS.record('result', 'score', CLASSIC));
  expect(holders.map(({ id }) => id)).toEqual(['first', 'equal']);
});

test('by time, finished sprints come first, and the quickest holds the record', async () => {
  const database = await emptyArchive();
  const before = justBefore(512, 'frozen', { rows: 5, cols: 5, target: 512 });
  const slot = '5x5-classic+sprint-512';
  const [, won] = nextMove(before);
  const slow = archived(won, { slot, id: 'slow', ms: 90_000 });
  await add(
    database,
    archived(before, { slot, id: 'left', ms: 5000 }),
    slow,
    archived(won, { slot, id: 'quick', ms: 80_000 }),
  );
  const ids = async (list: string): Promise<string[]> =>
    (await listed(database, list)).map(({ id }) => id);
  expect(await ids(LISTS.sorted('time', slow))).toEqual(['quick', 'slow', 'left']);
  expect(await ids(LISTS.record('result', 'ms', slow))).toEqual(['quick', 'slow']);
});

test('the totals are those of the games, whatever is added, played on or deleted', async () => {
  const database = await emptyArchive();
  for (let turn = 1; turn <= 60; turn++) {
    const game = archived(play(`${(turn * 7) % 11}`, 3 * turn));
    await add(database, turn % 3 ? putAside(game) : game);
    const [first] = await gamesIn(database);
    if (turn % 8 === 0) await transact(database, (writing) => replaceGames(writing, [[first]]));

    const games = await gamesIn(database);
    const results = games.flatMap(({ counted, result }) => (counted && result) || []);
    expect(await database.get('totals', '4x4-classic')).toMatchObject({
      listed: games.length,
      games: results.length,
      scoreSum: results.reduce((sum, { score }) => sum + score, 0),
    });
  }
});

test('a write that fails halfway leaves nothing', async () => {
  const database = await emptyArchive();
  const failing = transact(database, async (writing) => {
    await addCopies(writing, [archived(createGame({ seed: 1 }))]);
    throw new Error('No room');
  });
  await expect(failing).rejects.toThrow('No room');
  expect([await database.count('games'), await database.count('totals')]).toEqual([0, 0]);
});
