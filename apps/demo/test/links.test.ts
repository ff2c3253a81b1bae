import { createGame, createRules, presets, reduce, serializeGame } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { challengeSlot } from '../src/games/slot-names.js';
import { MODE_NAMES, MODES } from '../src/games/modes.js';
import { wrap } from '../src/games/links/envelope.js';
import { screenName } from '../src/games/links/fragment.js';
import {
  challengeFragment,
  readLink,
  replayFragment,
  type Link,
} from '../src/games/links/links.js';
import { fixture } from './fixture.js';
import { justBefore, nextMove, play, wander } from './games.js';

const rules = createRules({ rows: 3, cols: 5, ...presets.tally });
const game = play('frozen', 40, rules);
const challenge = { seed: 'frozen', rules, score: 108, mode: 'classic' } as const;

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

  test('of the list of challenges names the same slot', () => {
    expect(JSON.parse(fixture('challenges-v1.json')).data).toEqual([challengeSlot(challenge)]);
  });
});

test.each([
  ['a played game', game, challenge],
  ['an autoplayed game', reduce(game, { type: 'assist' }), { ...challenge, score: 0 }],
  [
    'an untouched game',
    createGame({ seed: '种子 #1', rules }),
    { ...challenge, seed: '种子 #1', score: 0 },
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
  const laterSave = serializeGame(game).replace(/"version":\d+/, '"version":99');
  expect(await follow(wrap('replay', '{}', 3))).toEqual({ kind: 'newer' });
  expect(await follow(wrap('puzzle', '{}'))).toEqual({ kind: 'newer' });
  expect(await follow(wrap('replay', laterSave))).toEqual({ kind: 'newer' });
});

test('a challenge under new rules has a slot of its own', () => {
  expect(challengeSlot({ ...challenge, rules: { ...rules, powerUps: true } })).not.toBe(
    challengeSlot(challenge),
  );
});

test('version 2 of a challenge opens, with its mode and its time', async () => {
  expect(await readLink(fixture('challenge-v2.txt'))).toMatchObject({
    challenge: { seed: 'frozen', mode: 'sprint-512', ms: 83_400, rules: { rows: 5, target: 512 } },
  });
});

test('each mode has its own challenge, in a slot of its own', async () => {
  const slots = new Set<string>();
  for (const mode of MODE_NAMES) {
    const sent = play('mode', 20, MODES[mode].rules);
    const { rules: sentRules, score } = sent.state;
    const expected = { seed: 'mode', rules: sentRules, score, mode };
    const fragment = challengeFragment(sent, mode, 9000);
    expect(await follow(fragment)).toEqual({ kind: 'challenge', challenge: expected });
    expect(await fragment).toMatch(/^challenge=2/);
    slots.add(challengeSlot(expected));
  }
  expect(slots.size).toBe(MODE_NAMES.length);
});

test('an autoplayed sprint sends no time, and a game with limits no challenge', async () => {
  const [, won] = nextMove(justBefore(512, 'frozen', { rows: 5, cols: 5, target: 512 }));
  const link = await follow(challengeFragment(reduce(won, { type: 'assist' }), 'sprint-512', 9000));
  expect(link).toMatchObject({ challenge: { score: 0 } });
  expect(link).not.toHaveProperty('challenge.ms');
  expect(await challengeFragment(play('a', 5, { maxMoves: 50 }))).toBeNull();
});

test.each(['challenge-v1.txt', 'challenge-v2.txt', 'replay-v1.txt'])(
  '%s opens whatever a chat or a mail program has done to it',
  async (name) => {
    const whole = fixture(name);
    const after = [
      ').',
      '%20',
      '?utm_source=x',
      '&a=1.b',
      '%22%3E',
      '%E3%80%82',
      '%',
      '/',
      '#',
      '?' + 'x'.repeat(9000),
    ];
    const handled = [
      ...after.map((junk) => whole + junk),
      ...['%3D', '%3d', '%253D'].map((escape) => whole.replace('=', escape)),
      whole.replaceAll('.', '%2E').replaceAll('_', '%5F'),
      `${whole.slice(0, 60)}%0D%0A${whole.slice(60)}`,
    ];
    const expected = JSON.stringify(await readLink(whole));
    for (const fragment of handled) expect(JSON.stringify(await readLink(fragment))).toBe(expected);
  },
);

test.each([
  ['daily).', 'daily'],
  ['daily?utm_source=x', 'daily'],
  ['replay', 'replay'],
  ['replay=1.abc', ''],
])('the fragment %s names the screen "%s"', (fragment, name) => {
  expect(screenName(fragment)).toBe(name);
});
