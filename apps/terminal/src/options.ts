import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createRules, presets, type Rules } from '@2048/core';
import { printable } from './screen.js';
import type { Words } from './words/english.js';

export interface Options {
  readonly help: boolean;
  /** The file as the player named it, for messages. */
  readonly file: string;
  readonly path: string;
  readonly rules: Partial<Rules>;
  readonly seed: string | undefined;
  /** A person is at the keys, and can be asked a question. */
  readonly isInteractive: boolean;
}

/** A mistake on the command line. Its message is for the player. */
export class UsageError extends Error {}

const FLAGS = {
  file: { type: 'string' },
  size: { type: 'string' },
  rules: { type: 'string' },
  seed: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Checks the flags here, and not by `strict`, so that a mistake is named in the player's words. */
function readFlags(args: string[], words: Words): Map<string, string> {
  const flags = new Map<string, string>();
  for (const token of parseArgs({ args, options: FLAGS, strict: false, tokens: true }).tokens) {
    if (token.kind !== 'option' || !Object.hasOwn(FLAGS, token.name)) {
      throw new UsageError(words.badOption(printable(args[token.index] ?? '')));
    }
    const { name, rawName, value = '', inlineValue } = token;
    const isMissing = value === '' || (!inlineValue && value.startsWith('--'));
    if (isMissing && name !== 'help') throw new UsageError(words.noValue(rawName));
    flags.set(name, value);
  }
  return flags;
}

function readSize(text: string, words: Words): Pick<Rules, 'rows' | 'cols'> {
  const [, down, across = down] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  try {
    const { rows, cols } = createRules({ rows: Number(down), cols: Number(across) });
    return { rows, cols };
  } catch {
    throw new UsageError(words.badSize(printable(text)));
  }
}

/** Where the player is. A package script starts in the project's root, wherever it was run from. */
function playerFolder({ npm_lifecycle_event: script, INIT_CWD }: NodeJS.ProcessEnv): string {
  return (script === 'terminal' && INIT_CWD) || process.cwd();
}

export function readOptions(args: readonly string[], words: Words): Options {
  // pnpm passes on the `--` that npm keeps for itself.
  const flags = readFlags(args.slice(args[0] === '--' ? 1 : 0), words);
  const file = flags.get('file') ?? 'archive.txt';
  const preset = flags.get('rules') ?? 'tally';
  if (preset !== 'tally' && preset !== 'classic') {
    throw new UsageError(words.badRules(printable(preset)));
  }
  return {
    help: flags.has('help'),
    file: printable(file),
    path: resolve(playerFolder(process.env), file),
    rules: { ...presets[preset], ...readSize(flags.get('size') ?? '4', words) },
    seed: flags.get('seed'),
    isInteractive: process.stdin.isTTY,
  };
}
