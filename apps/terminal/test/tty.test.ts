import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ENVIRONMENT, newFolder, PROGRAM } from './program.js';

const HOME = '\x1b[H';
const FRAME_END = '\x1b[J';

interface Terminal {
  /** Types keys, and gives the screen once that many more have been drawn. */
  type(keys: string, frames?: number): Promise<string>;
  /** Ends the program by keys or a signal, and gives all that follows its last screen. */
  end(how: string): Promise<string>;
}

/** Starts the program on a pseudo-terminal, which util-linux's `script` provides. */
async function open(size = 'rows 24 cols 80', env = {}, launch = 'exec'): Promise<Terminal> {
  const game = `sh -c 'echo "pid $$"; ${launch} "$NODE" "$PROGRAM" --seed 1; :'`;
  const linger =
    launch === 'exec' ? '' : '; until [ "$before" = "$(stty -g)" ]; do sleep 0.1; done';
  const shell = `stty ${size}; before=$(stty -g); ${game}; echo "exit $?"; [ "$before" = "$(stty -g)" ] && echo restored${linger}`;
  const child = spawn('script', ['-qc', shell, '/dev/null'], {
    cwd: newFolder(),
    env: { ...ENVIRONMENT, ...env, NODE: process.execPath, PROGRAM },
  });
  onTestFinished(() => void child.kill());
  let output = '';
  let expected = 0;
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output += text));

  const terminal: Terminal = {
    async type(keys, frames = keys.length) {
      expected += frames;
      child.stdin.write(keys);
      await vi.waitUntil(() => output.split(FRAME_END).length > expected, {
        timeout: 20_000,
        interval: 10,
      });
      return output.slice(output.lastIndexOf(HOME));
    },
    async end(how) {
      if (how.startsWith('SIG')) process.kill(Number(/pid (\d+)/.exec(output)?.[1]), how);
      else child.stdin.write(how);
      await once(child, 'close');
      return output.slice(output.lastIndexOf(FRAME_END) + FRAME_END.length);
    },
  };
  await terminal.type('', 1);
  return terminal;
}

test('single keys play, in place and in colour, and an arrow does as its letter does', async () => {
  const terminal = await open();
  const start = await terminal.type('1');
  const moved = await terminal.type('a');
  expect(start).toContain('48;5;');
  expect(moved).not.toBe(start);
  expect(await terminal.type('u')).toBe(start);
  expect(await terminal.type('\x1b[D', 1)).toBe(moved);
  expect(await terminal.type('\x01')).toContain('Unknown key: Ctrl+a');
});

test('a burst of keys loses none', async () => {
  const terminal = await open();
  const start = await terminal.type('1');
  expect(await terminal.type(`${'asdw'.repeat(5)}${'u'.repeat(19)}`)).not.toBe(start);
  expect(await terminal.type('u')).toBe(start);
});

test('NO_COLOR turns colour off', async () => {
  const terminal = await open(undefined, { NO_COLOR: '1' });
  expect(await terminal.type('1')).not.toMatch(/\[[\d;]*m/);
});

test.each([
  ['rows 24 cols 80', 20],
  ['rows 15 cols 80', 12],
  ['rows 24 cols 30', 7],
])('with %s, the game takes %i lines', async (size, lines) => {
  const terminal = await open(size);
  expect((await terminal.type('1')).split('\n')).toHaveLength(lines);
});

test.each([
  ['4', 0],
  ['\x04', 0],
  ['\x03', 130],
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%j restores the terminal and exits with %i', async (how, code) => {
  const terminal = await open();
  expect(await terminal.end(how)).toBe(`\x1b[0m\x1b[?25h\x1b[?1049lexit ${code}\r\nrestored\r\n`);
});

test('it leaves when the shell that started it is ended, as by a signal to npm', async () => {
  const terminal = await open(undefined, {}, 'command');
  expect(await terminal.end('SIGTERM')).toContain('\x1b[?25h\x1b[?1049l');
});
