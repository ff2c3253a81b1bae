import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';
import { afterAll } from 'vitest';

const scratch = mkdtempSync(join(tmpdir(), '2048-terminal-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const root = join(import.meta.dirname, '../../..');

/** The real program, bundled from the sources so that the tests need no build. */
export const PROGRAM = join(scratch, 'main.mjs');

buildSync({
  entryPoints: [join(root, 'apps/terminal/src/main.ts')],
  alias: {
    '@2048/core': join(root, 'packages/core/src/index.ts'),
    '@2048/solver': join(root, 'packages/solver/src/index.ts'),
  },
  bundle: true,
  format: 'esm',
  platform: 'node',
  outfile: PROGRAM,
});

// Node does not start on Windows without SystemRoot.
const { PATH, SystemRoot = '' } = process.env;
export const ENVIRONMENT = { PATH, SystemRoot, LANG: 'C.UTF-8', TERM: 'xterm-256color' };

export function newFolder(): string {
  return mkdtempSync(join(scratch, 'game-'));
}

interface Setting {
  readonly args?: string;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

interface Outcome {
  readonly code: number | null;
  readonly output: string;
  readonly errors: string;
}

/** Runs the program with each word of `commands` as a line of its input. */
export async function pipe(commands: string, setting: Setting = {}): Promise<Outcome> {
  const { args = '--seed 1', cwd = newFolder(), env } = setting;
  const child = spawn(process.execPath, [PROGRAM, ...args.split(' ')], {
    cwd,
    env: { ...ENVIRONMENT, ...env },
  });
  // The program may refuse its flags and leave before it reads anything.
  child.stdin.on('error', () => {}).end(commands.replaceAll(' ', '\n'));
  const [output, errors] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code: child.exitCode, output, errors };
}

/** The grids in an output, in order. */
export function gridsIn(output: string): string[] {
  return output.match(/(?:^[+|].*\n)+/gm) ?? [];
}
