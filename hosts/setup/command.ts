import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

export const CHECKOUT = join(import.meta.dirname, '../..');

/** What Vitest and the scripts around it have added, which a user's shell would not have. */
const INHERITED =
  /^(npm_(?!config_)|npm_config_(local_prefix|loglevel|user_agent)|PNPM_SCRIPT|VITEST|NODE_(ENV|PATH)$)/;

const TIME_LIMIT_MS = 15 * 60_000;

function userEnvironment(): NodeJS.ProcessEnv {
  const kept = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
  // The checkout's tools would hide one that a package forgot to depend on.
  const folders = (process.env.PATH ?? '').split(delimiter);
  const PATH = folders.filter((folder) => !folder.includes('node_modules')).join(delimiter);
  return { ...Object.fromEntries(kept), PATH, NEXT_TELEMETRY_DISABLED: '1' };
}

/** The path of a program that is installed in the checkout, or in another folder. */
export function tool(name: string, folder = CHECKOUT): string {
  return join(folder, 'node_modules/.bin', name);
}

export type Command = readonly [program: string, ...args: string[]];

export interface Started {
  child: ChildProcessWithoutNullStreams;
  /** All that it has printed so far. */
  output(this: void): string;
}

export function start(cwd: string, [program, ...args]: Command, env?: NodeJS.ProcessEnv): Started {
  const options = { cwd, env: { ...userEnvironment(), ...env }, timeout: TIME_LIMIT_MS };
  const child = spawn(program, args, options);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  return { child, output: () => stripVTControlCharacters(output) };
}

/** Runs a command to its end. Gives what it printed, or throws that if it failed. */
export async function run(cwd: string, command: Command, env?: NodeJS.ProcessEnv): Promise<string> {
  const { child, output } = start(cwd, command, env);
  child.stdin.end();
  const [status] = await once(child, 'close');
  if (status !== 0) throw new Error(`${command.join(' ')} failed in ${cwd}:\n${output()}`);
  return output();
}
