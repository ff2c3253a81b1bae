import { on } from 'node:events';
import { constants } from 'node:os';
import { stdin, stdout } from 'node:process';
import { createInterface, emitKeypressEvents, type Key } from 'node:readline';
import { restoreTerminal, takeTerminal } from './screen.js';

const FATAL_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const ORPHAN_CHECK_MS = 200;

const ARROWS: Record<string, string> = { A: 'up', B: 'down', C: 'right', D: 'left' };

function exitAs(signal: (typeof FATAL_SIGNALS)[number]): never {
  process.exit(128 + constants.signals[signal]);
}

function nameOf({ name, sequence = '', ctrl, meta }: Key): string {
  if (name === 'escape') return name;
  if (ctrl || meta) return `${ctrl ? 'Ctrl' : 'Alt'}+${name}`;
  return /^[^\p{C}\s]+$/u.test(sequence) || !name ? sequence : name;
}

function suspend(): void {
  restoreTerminal();
  // The whole group, as the terminal would: the shell is waiting for npm, not for us.
  process.kill(0, 'SIGTSTP');
  takeTerminal();
}

/** A signal to `npm run` ends the shell that npm started us from, but never reaches us. */
function exitWhenOrphaned(): void {
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || exitAs('SIGHUP'), ORPHAN_CHECK_MS).unref();
}

/** Takes the terminal until the program ends, in whatever way it ends. */
export function holdTerminal(redraw: () => void): void {
  process.on('exit', restoreTerminal);
  for (const signal of FATAL_SIGNALS) process.on(signal, () => exitAs(signal));
  process.on('SIGCONT', redraw);
  stdout.on('resize', redraw);
  // A terminal that has hung up cannot be read or restored.
  stdin.on('error', () => exitAs('SIGHUP'));
  exitWhenOrphaned();
  takeTerminal();
}

/** Each key press by name. Raw mode turns off the terminal's own control keys, so they are here. */
export async function* keyPresses(): AsyncGenerator<string> {
  emitKeypressEvents(stdin);
  for await (const [, key] of on(stdin, 'keypress')) {
    const name = nameOf(key);
    if (name === 'Ctrl+d') return;
    if (name === 'Ctrl+c') exitAs('SIGINT');
    if (name === 'Ctrl+z' && process.platform !== 'win32') suspend();
    // Players who know the classic game press Enter after each key.
    else if (name !== 'return' && name !== 'enter') yield name;
  }
}

/** Each line of a pipe that is not empty. An arrow's escape code is given by its name. */
export async function* pipedLines(): AsyncGenerator<string> {
  for await (const line of createInterface({ input: stdin })) {
    const command = line.trim();
    const isArrow = command.startsWith('\x1b[') || command.startsWith('\x1bO');
    if (command) yield (isArrow && command.length === 3 && ARROWS[command.charAt(2)]) || command;
  }
}
