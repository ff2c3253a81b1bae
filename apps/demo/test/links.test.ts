import { createGame, createRules, presets, reduce, serializeGame } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { challengesFormat, slotOf } from '../src/shared/games/challenges.js';
import { wrap } from '../src/shared/links/envelope.js';
import {
  challengeFragment,
  readLink,
  replayFragment,
  type Link,
} from '../src/shared/links/links.js';
import { fixture, openStored } from './fixture.js';
import { play, wander } from './games.js';

const rules = createRules({ rows: 3, cols: 5, ...presets.tally });
const game = play('frozen', 40, rules);
const challenge = { seed: 'frozen', rules, score: 108 };

async function follow(fragment: Promise<string | null>): Promise<Link> {
  return readLink((await fragment) ?? 'no link was made');
}

function saveIn(link: Link): string {
  return link.kind === 'replay' ? serializeGame(link.game) : link.kind;
}

describe('version 1', () => {
  test('of a challenge opens', async () => {
    expect(await readLink(fixture('challenge-v1.txt'))).toEqual({ kind: 'challenge', challenge });
  });

  test('of a replay opens', async () => {
    expect(saveIn(await readLink(fixture('replay-v1.txt')))).toBe(serializeGame(game));
  });

  test('of the list of challenges opens, and names the same slot', () => {
    const stored = fixture('challenges-v1.json');
    expect(openStored(challengesFormat, '2048:challenges', stored)).toEqual({
      [slotOf(challenge)]: '',
    });
  });
});

test.each([
  ['a played game', game, challenge],
  ['an autoplayed game', reduce(game, { type: 'assist' }), { ...challenge, score: 0 }],
  [
    'an untouched game',
    createGame({ seed: '种子 #1', rules }),
    { rules, seed: '种子 #1', score: 0 },
  ],
])('%s makes a challenge', async (_, from, expected) => {
  expect(await follow(challengeFragment(from))).toEqual({ kind: 'challenge', challenge: expected });
});

test('a game from a given board makes a replay but no challenge', async () => {
  const custom = createGame({
    seed: 1,
    board: [
      [2, 4],
      [0, 8],
    ],
  });
  expect(await challengeFragment(custom)).toBeNull();
  expect(saveIn(await follow(replayFragment(custom)))).toBe(serializeGame(custom));
});

test('15,000 moves fit in a link, and 30,000 do not', async () => {
  const fits = wander(15_000);
  expect(saveIn(await follow(replayFragment(fits)))).toBe(serializeGame(fits));
  expect(await replayFragment(wander(30_000))).toBeNull();
});

test.each(['challenge-v1.txt', 'replay-v1.txt'])(
  '%s, cut or altered anywhere, is damaged',
  async (name) => {
    const whole = fixture(name);
    const spoiled = Array.from(whole).flatMap((character, at) => [
      whole.slice(0, at),
      whole.slice(0, at) + whole.slice(at + 1),
      whole.slice(0, at) + (character === '2' ? '3' : '2') + whole.slice(at + 1),
    ]);
    const links = await Promise.all(spoiled.map(readLink));
    expect(new Set(links.map(({ kind }) => kind))).toEqual(new Set(['damaged']));
  },
);

test.each([
  ['challenge', 'not JSON'],
  ['challenge', JSON.stringify({ ...challenge, rules: { ...rules, rows: 1e9 } })],
  ['challenge', JSON.stringify({ ...challenge, seed: 'x'.repeat(201) })],
  ['challenge', JSON.stringify({ ...challenge, score: -1 })],
  ['replay', '{}'],
  ['replay', serializeGame(game) + ' '.repeat(100_000)],
])('a well-wrapped %s with bad content is damaged (%#)', async (kind, content) => {
  expect(await follow(wrap(kind, content))).toEqual({ kind: 'damaged' });
});

test('a later version, kind or save is called newer', async () => {
  const laterSave = serializeGame(game).replace('"version":1', '"version":99');
  expect(await readLink('replay=2.abc.d3d212f7')).toEqual({ kind: 'newer' });
  expect(await follow(wrap('puzzle', '{}'))).toEqual({ kind: 'newer' });
  expect(await follow(wrap('replay', laterSave))).toEqual({ kind: 'newer' });
});

test('a challenge under new rules has a slot of its own', () => {
  expect(slotOf({ ...challenge, rules: { ...rules, powerUps: true } })).not.toBe(slotOf(challenge));
});
