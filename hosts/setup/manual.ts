// The tests type what the manual tells a host to type, by reading it there.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from './command.js';

/** The code blocks of one language under a heading, up to the next heading. */
export function blocksUnder(
  page: string,
  heading: string,
  language: string,
): [string, ...string[]] {
  const sections = readFileSync(join(CHECKOUT, page), 'utf8').split(/^#{2,} /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`)) ?? '';
  const fence = new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, 'gm');
  const [first, ...rest] = [...section.matchAll(fence)].map(([, code = '']) => code);
  if (!first) throw new Error(`${page} has no ${language} block under "${heading}"`);
  return [first, ...rest];
}

/** The README's two commands, for a clone in the given folder. */
export function readmeCommands(clone: string): { pack: string; install: string } {
  const [commands] = blocksUnder('README.md', 'Embed it', 'sh');
  const [pack, install, ...more] = commands
    .replaceAll('/path/to/the/clone', `'${clone}'`)
    .trim()
    .split('\n');
  if (!pack || !install || more.length > 0) throw new Error('The README has other commands now');
  return { pack, install };
}

/** A block that begins with a comment such as `// jest.config.js`, as that file's name and text. */
export function asFile(block: string): [name: string, text: string] {
  const name = /^\/\/ (\S+)\n/.exec(block)?.[1];
  if (!name) throw new Error(`This block does not begin with its file's name:\n${block}`);
  return [name, block];
}
