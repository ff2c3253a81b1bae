import type { Direction, Turn } from '@2048/core';
import { topPower, type FlatBoard } from '../board.js';
import { canPack } from '../packed-line.js';
import { createBoards, type Boards } from './boards.js';
import { orient, type Orientation } from './orientation.js';
import { createPackedBoards } from './packed-boards.js';
import { chooseMove, CURRENT, NO_MOVE, SKILLS, type Strength } from './player.js';

/** Where the player takes over. */
export interface Start {
  readonly board: FlatBoard;
  /** A legal move that it must begin with. */
  readonly move?: Direction;
}

/** Some play-outs from one start. */
export interface Trial extends Start {
  readonly strength: Strength;
  /** A play-out lasts if a move is still legal after this many. */
  readonly horizon: number;
  /** The first play-out's seed. The others count on from it, so a trial can be cut into parts. */
  readonly seed: number;
  readonly playOuts: number;
}

/** How a play-out ends. One that `stalled` was lost before it made a larger tile than its start has. */
type Ending = 'lasted' | 'stalled' | 'lost';

const CLASSIC_HORIZON = 150;

let packedBoards: Boards | undefined;

/** Games on small boards are short, so their horizon is too. */
export function horizonFor({ rows, cols }: Pick<FlatBoard, 'rows' | 'cols'>): number {
  return Math.round(CLASSIC_HORIZON * Math.min(1, (rows * cols) / 16) ** 2);
}

function isPacked(board: FlatBoard, horizon: number): boolean {
  // Every new tile may be a 4, and the player looks past the last of them.
  return canPack(board, 2 * horizon + 4);
}

/** About how long one play-out takes, where a move on a packed board is 1. */
export function workOf({ board, strength, horizon }: Omit<Trial, 'seed' | 'playOuts'>): number {
  const work = isPacked(board, horizon) ? 1 : board.powers.length + 6;
  return horizon * work * SKILLS[strength].work;
}

/** Scrambles 32 bits, by the finaliser of Austin Appleby's MurmurHash3. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** What all the play-outs of a trial share. */
interface ReadyTrial {
  readonly trial: Trial;
  readonly view: Orientation;
  readonly boards: Boards;
}

export function prepare(trial: Trial): ReadyTrial {
  const view = orient(trial.board);
  const boards = isPacked(view, trial.horizon)
    ? (packedBoards ??= createPackedBoards())
    : createBoards(view.rows, view.cols);
  return { trial, view, boards };
}

/** Plays one of a trial's play-outs, and adds its turns to a list. One seed gives any start the same luck. */
export function playOut(
  { trial, view, boards }: ReadyTrial,
  index: number,
  turns?: Turn[],
): Ending {
  const skill = SKILLS[trial.strength];
  const origin = scramble((trial.seed + index) | 0);
  boards.set(CURRENT, view.powers);
  let direction = trial.move ? view.directions.indexOf(trial.move) : NO_MOVE;
  if (direction === NO_MOVE) direction = chooseMove(boards, skill, false);
  else boards.slide(CURRENT, direction, direction);

  for (let count = 0; count < trial.horizon && direction !== NO_MOVE; count++) {
    // Each half of a draw is a fraction of 2^16: for the tile's cell, for its value, and for a slip.
    const tileLuck = scramble((origin + 2 * count) | 0);
    const slipLuck = scramble((origin + 2 * count + 1) | 0) & 0xffff;
    const nth = ((tileLuck & 0xffff) * boards.countEmpty(direction)) >> 16;
    const power = tileLuck >>> 16 < view.fourChance * 2 ** 16 ? 2 : 1;
    const cell = boards.spawn(direction, nth, power, CURRENT);
    turns?.push({
      type: 'move',
      direction: view.directions[direction] ?? 'up',
      spawn: { cell: view.cells[cell] ?? 0, value: 2 ** power },
    });
    direction = chooseMove(boards, skill, slipLuck < skill.slips * 2 ** 16);
  }
  if (direction !== NO_MOVE) return 'lasted';
  return boards.topPower(CURRENT) === topPower(view) ? 'stalled' : 'lost';
}
