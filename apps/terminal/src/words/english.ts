import type { Direction, ImportNotice, Refusal } from '@2048/core';

const USAGE = `Usage: npm run terminal -- [options]

  --file NAME    The file to load and save (default: archive.txt).
                 A .txt file gets the board alone; any other name gets the whole game.
  --size SIZE    5 for 5×5, or ROWSxCOLS such as 3x4; each from 2 to 10 (default: 4).
  --rules NAME   tally: the score is the board's total (default).
                 classic: the score adds up the merges, as in the original game.
  --seed TEXT    The same seed and moves always give the same game (default: random).
  -h, --help     Show this help.

Move with W A S D or the arrows. U undoes, H hints and Q opens the menu.
From a pipe, give one command a line.`;

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ELOOP: 'its links lead in a circle',
  EISDIR: 'it is not an ordinary file',
};

export const english = {
  usage: USAGE,
  badOption: (option: string): string => `Unknown option: ${option}`,
  noValue: (option: string): string => `${option} needs a value.`,
  badSize: (size: string): string =>
    `--size must be like 5 or 3x4, with sides from 2 to 10, not "${size}".`,
  badRules: (rules: string): string => `--rules must be tally or classic, not "${rules}".`,

  menu: ['1  Play', '2  Load and play', '3  Save', '4  Quit', 'n  New game'],
  bringBack: 'b  Bring back the previous game',
  keys: {
    move: 'WASD or arrows: move',
    swap: 'x: swap',
    remove: 'r: remove',
    undo: 'u: undo',
    hint: 'h: hint',
    newGame: 'n: new game',
    menu: 'q: menu',
  },
  keysToPick: '1 is the top row and the left column, and 0 is 10   q: cancel',
  score: (score: string): string => `Score: ${score}`,
  movesLeft: (count: number): string => `Moves left: ${count}`,
  undosLeft: (count: number): string => `Undos left: ${count}`,
  uses: (swaps: number, removals: number): string => `Swaps: ${swaps}   Removals: ${removals}`,

  won: (target: string): string => `You win! You made ${target}.`,
  playOn: 'Move to play on.',
  over: 'Game over: no move is left.',
  outOfMoves: 'Game over: the move limit is reached.',
  ended: 'Game over: this game was ended.',
  stuck: 'No move is left, but a power-up may free the board.',
  blocked: 'Nothing moves that way.',
  noUndo: 'There is no move to undo.',
  undoBarred: 'No undo is left.',
  hint: (direction: Direction): string => `Hint: ${direction}.`,
  unknownKey: (key: string): string => `Unknown key: ${key}`,
  tooNarrow: 'Widen the window to see the board.',
  unsaved: 'Your moves are not saved. Quit anyway?   y: quit   n: stay   3: save',
  unsavedPrevious: 'The previous game is not saved. Quit anyway?   y: quit   n: stay',

  pick: {
    swap: 'Type the row and column of each tile to swap:',
    remove: 'Type the row and column of the tile to remove:',
  },
  noUse: { swap: 'No swap is left.', remove: 'No removal is left.' },
  badPick: {
    swap: 'A swap takes two tiles of different values.',
    remove: 'A removal takes a tile, and never the last.',
  },
  offBoard: (limit: number): string => `Choose from 1 to ${limit}.`,
  cancelled: 'Cancelled.',

  loaded: (file: string): string => `Loaded ${file}.`,
  saved: (file: string): string => `Saved to ${file}.`,
  keptCopy: (copy: string): string => `Its old contents are kept in ${copy}.`,
  noGame: 'There is no game to save.',
  cannotLoad: (file: string, why: string): string => `Cannot load ${file}: ${why}`,
  cannotSave: (file: string, why: string): string => `Cannot save ${file}: ${why}`,
  fileError: (code: string): string => `${FILE_ERRORS[code] ?? code}.`,
  notice: ({ message }: ImportNotice): string => message,
  refusal: ({ message }: Refusal): string => message,
};

/** Everything that the game says, in one language. */
export type Words = typeof english;
