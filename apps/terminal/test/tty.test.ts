import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createGame, formatBoard, presets, reduce, toBoard } from '@2048/core';
import type { Direction } from '@2048/core';
import { spawn } from '@lydell/node-pty';
import { Terminal } from '@xterm/headless';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ENVIRONMENT, newFolder, PROGRAM } from './program.js';

const LAUNCHER = join(import.meta.dirname, 'launcher.mjs');
const PATIENCE = { timeout: 20_000, interval: 10 };

/** The grid after these moves, on the tests' seed. */
function gridAfter(...directions: Direction[]): string {
  const game = directions.reduce(
    (played, direction) => reduce(played, { type: 'move', direction }),
    createGame({ seed: 1, rules: presets.tally }),
  );
  return formatBoard(toBoard(game.state), 'grid');
}

/** Starts the program on a pseudo-terminal, whose output an emulator turns into a screen. */
async function open({ rows = 24, cols = 80, env = {}, launch = [] } = {}) {
  const cwd = newFolder();
  const emulator = new Terminal({ rows, cols, allowProposedApi: true });
  const pty = spawn(process.execPath, [LAUNCHER, ...launch, PROGRAM, '--seed', '1'], {
    rows,
    cols,
    cwd,
    env: { ...ENVIRONMENT, ...env },
  });
  onTestFinished(() => pty.kill());
  let output = '';
  pty.onData((text) => {
    output += text;
    emulator.write(text);
  });

  const lines = () => Array.from({ length: rows }, (_, y) => emulator.buffer.active.getLine(y));
  const screen = () =>
    lines()
      .map((line) => line.translateToString().trimEnd())
      .join('\n')
      .trimEnd();
  const expectShown = (text) => vi.waitFor(() => expect(screen()).toContain(text), PATIENCE);
  const hasColour = (line) =>
    Array.from({ length: cols }).some((_, x) => !line.getCell(x).isBgDefault());

  await expectShown('1  Play');
  return {
    cwd,
    screen,
    expectShown,
    type: (keys) => pty.write(keys),
    signal: (name) => process.kill(Number(readFileSync(join(cwd, 'pid'), 'utf8')), name),
    hasColour: () => lines().some(hasColour),
    showsCursor: () => output.lastIndexOf('\x1b[?25h') > output.lastIndexOf('\x1b[?25l'),
  };
}

/** The shell's own screen is back, with its cursor, and typing is echoed again. */
async function expectRestored(terminal) {
  await vi.waitFor(() => {
    expect(terminal.screen()).not.toContain('New game');
    expect(terminal.showsCursor()).toBe(true);
  }, PATIENCE);
  await vi.waitFor(() => {
    terminal.type('echoed\r');
    expect(terminal.screen()).toContain('echoed');
  }, PATIENCE);
}

test('single keys play, in place and in colour, and an arrow does as its letter does', async () => {
  const terminal = await open();
  for (const [keys, shown] of [
    ['1', gridAfter()],
    ['a', gridAfter('left')],
    ['u', gridAfter()],
    ['\x1b[D', gridAfter('left')],
    ['\x01', 'Unknown key: Ctrl+a'],
  ]) {
    terminal.type(keys);
    await terminal.expectShown(shown);
  }
  expect(terminal.screen().match(/Score/g)).toHaveLength(1);
  expect(terminal.hasColour()).toBe(true);
});

test('a burst of keys loses none, and NO_COLOR turns colour off', async () => {
  const terminal = await open({ env: { NO_COLOR: '1' } });
  terminal.type(`1${'asdw'.repeat(5)}?`);
  await terminal.expectShown('Unknown key: ?');
  const round: Direction[] = ['left', 'down', 'right', 'up'];
  expect(terminal.screen()).toContain(gridAfter(...Array(5).fill(round).flat()));
  expect(terminal.hasColour()).toBe(false);
});

test.each([
  [24, 80, 20],
  [15, 80, 12],
  // The line of keys wraps.
  [24, 30, 8],
  [20, 40, 13],
  [12, 40, 8],
])('with %i rows and %i columns, the game takes %i lines', async (rows, cols, lines) => {
  const terminal = await open({ rows, cols });
  terminal.type('1');
  await terminal.expectShown('q: menu');
  expect(terminal.screen().split('\n')).toHaveLength(lines);
  expect(terminal.screen()).toMatch(/^Score: /);
});

test('in a window too small for everything, the score stays at the top', async () => {
  const terminal = await open({ rows: 8, cols: 14 });
  terminal.type('1?');
  await terminal.expectShown('Unknown');
  expect(terminal.screen()).toMatch(/^Score: /);
});

test('Quit asks before it drops moves, and not once they are saved', async () => {
  const terminal = await open();
  for (const [keys, shown] of [
    ['1aq4', 'Your moves are not saved'],
    ['n', 'Cancelled'],
    ['1', gridAfter('left')],
    ['q43', 'Saved to archive.txt'],
    ['4', 'exit 0'],
  ]) {
    terminal.type(keys);
    await terminal.expectShown(shown);
  }
  await expectRestored(terminal);
});

test('Quit asks about a replaced game too, and y leaves', async () => {
  const terminal = await open();
  terminal.type('1aqn');
  await terminal.expectShown('q: menu');
  terminal.type('q4');
  await terminal.expectShown('The previous game is not saved');
  terminal.type('y');
  await terminal.expectShown('exit 0');
  await expectRestored(terminal);
});

test('a file that another program changed since the last save is copied first', async () => {
  const terminal = await open();
  const path = join(terminal.cwd, 'archive.txt');
  terminal.type('1q3');
  await terminal.expectShown('Saved to');
  writeFileSync(path, '2 0\n0 4\n');
  terminal.type('3');
  await terminal.expectShown('kept in archive.txt.bak');
  expect(readFileSync(`${path}.bak`, 'utf8')).toBe('2 0\n0 4\n');
});

test.each([
  ['4', 0],
  ['\x04', 0],
  ['\x03', 130],
])('the key %j restores the terminal and exits with %i', async (key, code) => {
  const terminal = await open();
  terminal.type(key);
  await terminal.expectShown(`exit ${code}`);
  await expectRestored(terminal);
});

// Windows has no signals: there, `process.kill` ends a program before it can act.
const SIGNALS =
  process.platform === 'win32'
    ? []
    : [
        ['SIGINT', 'the game', 'exit 130'],
        ['SIGTERM', 'the game', 'exit 143'],
        ['SIGHUP', 'the game', 'exit 129'],
        // As when npm is signalled: the shell between it and the game ends, and passes nothing on.
        ['SIGTERM', 'its parent', 'exit null'],
      ];

for (const [name, target, shown] of SIGNALS) {
  test(`${name} to ${target} restores the terminal`, async () => {
    const terminal = await open({ launch: target === 'the game' ? [] : ['--through-parent'] });
    terminal.signal(name);
    await terminal.expectShown(shown);
    await expectRestored(terminal);
  });
}
