import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, formatBoard, presets, reduce, toBoard } from '@2048/core';
import type { Direction, Game } from '@2048/core';
import { expect, test } from 'vitest';
import { outputOf } from './in-process.js';
import { gridsIn, newFolder, pipe } from './program.js';

const START = createGame({ seed: 1, rules: presets.tally });

const gridOf = (game: Game): string => formatBoard(toBoard(game.state), 'grid');
const after = (...directions: Direction[]): Game =>
  directions.reduce((game, direction) => reduce(game, { type: 'move', direction }), START);

async function playOn(board: string, commands: string, env?: object): Promise<string> {
  const cwd = newFolder();
  writeFileSync(join(cwd, 'archive.txt'), board);
  // Only a process has an environment of its own.
  if (env) return (await pipe(`2 ${commands}`, { cwd, env })).output;
  return outputOf(`2 ${commands}`, cwd, '--seed 1');
}

test.each(['a s d w', 'A\r  S\r D\r W\r', '\x1b[D \x1b[B \x1bOC \x1b[A', 'ａ down right up'])(
  '%j plays by the tally rules, and the end of input is a clean exit',
  async (moves) => {
    const { code, output, errors } = await pipe(`1 ${moves}`);
    const game = after('left', 'down', 'right', 'up');
    expect([code, errors]).toEqual([0, '']);
    expect(output).toContain(`Score: ${game.state.score}\n${gridOf(game)}`);
    expect(output).not.toContain('\x1b');
  },
);

test('u undoes, 1 returns to the current game, and nothing runs after 4', async () => {
  const { output } = await pipe('1 u a s u q 1 q 4 1');
  const left = after('left');
  const games = [START, START, left, after('left', 'down'), left, left];
  expect(gridsIn(output)).toEqual(games.map(gridOf));
  expect(output).toContain('There is no move to undo.');
});

test('a game that was replaced comes back, even after a second new game', async () => {
  const { output } = await pipe('b 1 a q n q n q b');
  const left = after('left');
  expect(gridsIn(output)).toEqual([START, left, START, START, left].map(gridOf));
  expect(output).toContain('Unknown key: b');
});

test('an unknown key is named, and changes nothing', async () => {
  const { output } = await pipe('x 1 n 4 \x1b[2J');
  expect(output.match(/(?<=Unknown key: ).*/g)).toEqual(['x', 'n', '4', '?[2J']);
  expect(new Set(gridsIn(output))).toEqual(new Set([gridOf(START)]));
});

test('a win is announced once, and the next key is a move', async () => {
  const output = await playOn('1024 1024 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0', 'w a s');
  expect(output.match(/Nothing moves that way|You win! You made 2048/g)).toHaveLength(2);
  expect(new Set(gridsIn(output)).size).toBe(3);
});

test('a last move that wins says both things, and 1 then starts a new game', async () => {
  const output = await playOn('1024 1024 8 16\n32 64 128 256\n8 16 32 64\n128 256 512 8', 'a q 1');
  expect(output).toContain('You win! You made 2048. Game over');
  expect(gridsIn(output).at(-1)).toBe(gridOf(START));
});

test('a hint names a legal move, and makes none', async () => {
  const output = await playOn('2 4\n8 0\n', 'h');
  expect(output).toMatch(/Hint: (right|down)\./);
  expect(new Set(gridsIn(output)).size).toBe(1);
});

test('the flags set the size, rules and seed', async () => {
  const { output } = await pipe('1', { args: '-- --size 3x5 --rules=classic --seed abc' });
  const game = createGame({ seed: 'abc', rules: { rows: 3, cols: 5 } });
  expect(output).toContain(`Score: 0\n${gridOf(game)}`);
});

test('with no seed, games differ', async () => {
  const { output } = await pipe('1 q n q n q n', { args: '--size 10' });
  expect(new Set(gridsIn(output)).size).toBeGreaterThan(1);
});

test('--help lists the flags, and plays nothing', async () => {
  const { code, output } = await pipe('1', { args: '--help' });
  expect(output).toMatch(/--file[^]*--size[^]*--rules[^]*--seed/);
  expect([code, gridsIn(output)]).toEqual([0, []]);
});

test.each([
  ['--size 11', 'from 2 to 10, not "11"'],
  ['--rules fast', 'tally or classic, not "fast"'],
  ['--file --seed 1', '--file needs a value'],
  ['--colour', 'Unknown option: --colour'],
])('%s is a mistake', async (args, message) => {
  const outcome = await pipe('1', { args });
  expect(outcome).toEqual({ code: 2, output: '', errors: expect.stringContaining(message) });
});

test('a Chinese locale gets Chinese, refusals included, unless LC_ALL overrules it', async () => {
  const chinese = await playOn('2 3\n4 8', '1', { LANG: 'zh_CN.UTF-8' });
  expect(chinese).toMatch(/开始游戏[^]*第 1 行第 2 列的“3”[^]*分数：/);
  expect(await playOn('', '', { LANG: 'zh_CN.UTF-8', LC_ALL: 'C' })).toContain('1  Play');
});
