import { stdin, stdout } from 'node:process';
import type { Canvas } from './grid.js';

const ENTER = '\x1b[?1049h\x1b[?25l';
const LEAVE = '\x1b[0m\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[2K';
const CLEAR_BELOW = '\x1b[J';

const LONGEST_ECHO = 200;

/** Draws for the room that it is given. */
type Picture = (canvas: Canvas) => string[];

const obeysEscapes = stdout.isTTY && process.env.TERM !== 'dumb';
const redrawsInPlace = obeysEscapes && stdin.isTTY;
const colour = obeysEscapes && !process.env.NO_COLOR;

/** Typed text made safe to echo: short, and with nothing that a terminal obeys. */
export function printable(text: string): string {
  const start = text.slice(0, LONGEST_ECHO).replace(/\p{C}/gu, '?');
  return text.length > LONGEST_ECHO ? `${start}…` : start;
}

/** Shows a picture in place of the last one on a terminal, and after it anywhere else. */
export function show(picture: Picture): void {
  if (!redrawsInPlace) {
    stdout.write(`${picture({ columns: Infinity, lines: Infinity, colour }).join('\n')}\n\n`);
    return;
  }
  // A terminal that does not know its size reports 0.
  const canvas = { columns: stdout.columns || Infinity, lines: stdout.rows || Infinity, colour };
  const lines = picture(canvas).map((line) => CLEAR_LINE + line);
  stdout.write(HOME + lines.join('\n') + CLEAR_BELOW);
}

/** Takes the keyboard and the screen from the shell. */
export function takeTerminal(): void {
  stdin.setRawMode(true);
  if (redrawsInPlace) stdout.write(ENTER);
}

/** Hands them back as they were. */
export function restoreTerminal(): void {
  if (!stdin.isRaw) return;
  if (redrawsInPlace) stdout.write(LEAVE);
  stdin.setRawMode(false);
}
