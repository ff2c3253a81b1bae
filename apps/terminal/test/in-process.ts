import { resolve } from 'node:path';
import { readOptions } from '../src/options.js';
import { press } from '../src/press.js';
import { OPENING } from '../src/session.js';
import { draw } from '../src/view.js';
import { english } from '../src/words/english.js';

const CANVAS = { columns: Infinity, lines: Infinity, colour: false };

/** What the program shows for each word of `commands`, without the cost of starting a process. */
export async function outputOf(commands: string, cwd: string, args: string): Promise<string> {
  const read = readOptions(args.split(' '), english);
  const options = { ...read, path: resolve(cwd, read.file), isInteractive: false };
  let session = OPENING;
  let output = '';
  for (const key of commands.split(' ')) {
    session = await press(session, key, options, english);
    output += `${draw(session, CANVAS, english).join('\n')}\n\n`;
  }
  return output;
}
