import * as fs from 'node:fs';
import { join } from 'node:path';
import { parseGame } from '@2048/core';
import { beforeEach, expect, test } from 'vitest';
import { outputOf } from './in-process.js';
import { gridsIn, newFolder, pipe } from './program.js';

let cwd = '';
beforeEach(() => {
  cwd = newFolder();
});

const read = (name: string): string => fs.readFileSync(join(cwd, name), 'utf8');
const write = (name: string, text: string): void => fs.writeFileSync(join(cwd, name), text);
const run = (commands: string, flags = ''): Promise<string> =>
  outputOf(commands, cwd, `--seed 1 ${flags}`.trim());

test('archive.txt gets one integer a line, which loads as the same board', async () => {
  const { output: played } = await pipe('1 a s q 3', { cwd });
  expect(read('archive.txt')).toMatch(/^(\d+\n){16}$/);
  expect(fs.readdirSync(cwd)).toEqual(['archive.txt']);
  expect(gridsIn(await run('2'))).toEqual(gridsIn(played).slice(-1));
});

test('a rectangle is written as rows', async () => {
  await run('1 q 3', '--size 2x8 --file WIDE.TXT');
  expect(read('WIDE.TXT')).toMatch(/^(\d( \d){7}\n){2}$/);
});

test('any other name gets the whole game, so that undo survives', async () => {
  const [, first] = gridsIn(await run('1 a s q 3', '--file game.json'));
  expect(parseGame(read('game.json'))).toMatchObject({ ok: true, game: { length: 2 } });
  expect(gridsIn(await run('2 u', '--file game.json')).at(-1)).toBe(first);
});

test('with no game, nothing is written', async () => {
  expect(await run('3')).toContain('There is no game to save.');
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test.each([
  ['2', 'gone.txt', 'Cannot load gone.txt: no such file or folder.'],
  ['2', 'bad.txt', 'Cannot load bad.txt: "3", in row 1, column 2'],
  ['2', 'huge.txt', 'Cannot load huge.txt: This is too large'],
  ['3', 'gone/game.txt', 'Cannot save gone/game.txt: no such file or folder.'],
  ['3', '.', 'Cannot save .: it is not an ordinary file.'],
])('%s on %s says why not, and loses neither game nor file', async (key, file, message) => {
  write('bad.txt', '2 3\n4 8');
  write('huge.txt', '2 0\n0 0'.padEnd(3_000_000));
  const output = await run(`1 a q ${key} 1`, `--file ${file}`);
  const [, before, after] = gridsIn(output);
  expect(output).toContain(message);
  expect(after).toBe(before);
  expect([fs.readdirSync(cwd), read('bad.txt')]).toEqual([['bad.txt', 'huge.txt'], '2 3\n4 8']);
});

test('a file that cannot be read as a game is copied before a save replaces it', async () => {
  const newer = '{"format":"2048-save","version":99}';
  write('game.json', newer);
  write('game.json.bak', 'older');
  expect(await run('1 q 3 3', '--file game.json')).toContain('kept in game.json.bak2');
  expect([read('game.json.bak'), read('game.json.bak2')]).toEqual(['older', newer]);
  expect(fs.readdirSync(cwd)).toHaveLength(3);
});

test.each(['archive.txt', 'game.json'])(
  'Play, then Save, keeps the %s that an earlier run wrote',
  async (name) => {
    await run('1 a s d q 3', `--file ${name}`);
    const earlier = read(name);
    expect(await run('1 q 3 1 a q 3', `--file ${name}`)).toContain(`kept in ${name}.bak.`);
    expect([read(`${name}.bak`), fs.readdirSync(cwd).length]).toEqual([earlier, 2]);
  },
);

test('Load, New game, Save keeps the longer game that was loaded', async () => {
  await run('1 a s d q 3', '--file game.json');
  const earlier = read('game.json');
  await run('2 q n a q 3', '--file game.json --seed 2');
  expect(read('game.json.bak')).toBe(earlier);
});

test('an empty file holds no game, and needs no copy', async () => {
  write('archive.txt', '');
  expect(await run('2 1 q 3')).toMatch(/Cannot load archive.txt: [^]*Saved/);
  expect(fs.readdirSync(cwd)).toEqual(['archive.txt']);
});

test('a save replaces the file in one step, through a link, and keeps its permissions', async () => {
  write('real.txt', '2 0\n0 0\n');
  const real = join(cwd, 'real.txt');
  fs.chmodSync(real, 0o640);
  const { mode } = fs.statSync(real);
  fs.symlinkSync(real, join(cwd, 'archive.txt'));
  const openedBefore = fs.openSync(real, 'r');
  await run('2 q 3');
  expect(read('real.txt')).toBe('2\n0\n0\n0\n');
  expect(fs.statSync(real).mode).toBe(mode);
  expect(fs.readFileSync(openedBefore, 'utf8')).toBe('2 0\n0 0\n');
  fs.closeSync(openedBefore);
});

test.each([
  ['terminal', ['archive.txt']],
  ['test', []],
])('under the %s script, the folder that npm ran from gets %j', async (script, files) => {
  await pipe('1 q 3', { env: { INIT_CWD: cwd, npm_lifecycle_event: script } });
  expect(fs.readdirSync(cwd)).toEqual(files);
});

test('a save through a dangling link makes its target, and a circle of links is refused', async () => {
  fs.mkdirSync(join(cwd, 'saves'));
  fs.symlinkSync(join('saves', 'next'), join(cwd, 'archive.txt'));
  fs.symlinkSync(join('..', 'real.txt'), join(cwd, 'saves', 'next'));
  fs.symlinkSync('circle', join(cwd, 'circle'));
  await run('1 q 3');
  expect(read('real.txt')).toMatch(/^(\d+\n){16}$/);
  expect(fs.lstatSync(join(cwd, 'archive.txt')).isSymbolicLink()).toBe(true);
  expect(await run('1 q 3', '--file circle')).toContain('its links lead in a circle');
});

test('a board never replaces a whole game without a copy, but a full save does', async () => {
  await run('1 a s q 3', '--file game.json');
  expect(await run('2 d q 3', '--file game.json')).not.toContain('kept in');
  write('archive.txt', read('game.json'));
  expect(await run('2 q 3 3')).toContain('kept in archive.txt.bak.');
  expect(read('archive.txt.bak')).toBe(read('game.json'));
  expect(fs.readdirSync(cwd)).toHaveLength(3);
});

test('the two largest tiles merge, and the game can be hinted, saved and loaded', async () => {
  write('archive.txt', `${2n ** 101n} ${2n ** 101n}\n0 0`);
  const played = await run('2 a h q 3');
  expect(played).toMatch(new RegExp(`${2n ** 102n}[^]*Hint: [^]*Saved`));
  expect(gridsIn(await run('2'))).toEqual(gridsIn(played).slice(-1));
});

const POSTED = join(import.meta.dirname, '../../../packages/core/test/fixtures/posted');

test.each(['verse-replay.txt', 'andstatus-v2.json'])('%s loads with its moves', async (name) => {
  fs.copyFileSync(join(POSTED, name), join(cwd, name));
  const output = await run('2 u q 3', `--file ${name}`);
  expect(new Set(gridsIn(output)).size).toBe(2);
  expect(fs.readFileSync(join(cwd, `${name}.bak`))).toEqual(fs.readFileSync(join(POSTED, name)));
});

test.each([
  [30_000_000, 'Loaded export. The moves of this game cannot be replayed'],
  [34_000_000, 'the limit is 32 MB'],
])('an export of %i bytes with no moves says "%s", and is kept', async (size, message) => {
  const [header] = fs.readFileSync(join(POSTED, 'andstatus-v2.json'), 'utf8').split('\n');
  write('export', header.padEnd(size));
  expect(await run('1 q 2 q 3', '--file export')).toContain(message);
  expect(fs.readdirSync(cwd)).toEqual(['export', 'export.bak']);
});
