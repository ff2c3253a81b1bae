import type { Direction, Turn } from '@2048/core';
import type { Position } from '../position.js';
import { canPack } from '../search/packed.js';
import { createBoards, type Boards } from './boards.js';
import { orient, type Orientation } from './orientation.js';
import { createPackedBoards } from './packed-boards.js';
import { chooseMove, CURRENT, NO_MOVE, SKILLS, type Strength } from './player.js';

/** Where the player takes over. */
export interface Start {
  readonly position: Position;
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

type OnMove = (direction: number, cell: number, power: number) => void;

const CLASSIC_HORIZON = 150;

let packedBoards: Boards | undefined;

/** Games on small boards are short, so their horizon is too. */
export function horizonFor({ rows, cols }: Pick<Position, 'rows' | 'cols'>): number {
  return Math.round(CLASSIC_HORIZON * Math.min(1, (rows * cols) / 16) ** 2);
}

function isPacked({ powers, rows, cols }: Position, horizon: number): boolean {
  // To `canPack`, a 4 is two steps.
  return rows === 4 && cols === 4 && canPack(powers, 2 * horizon + 4);
}

/** About how long one play-out takes, where a move on a packed board is 1. */
export function workOf({ position, strength, horizon }: Omit<Trial, 'seed' | 'playOuts'>): number {
  const work = isPacked(position, horizon) ? 1 : position.powers.length + 6;
  return horizon * work * SKILLS[strength].work;
}

/** Scrambles 32 bits, by the finaliser of Austin Appleby's MurmurHash3. */
function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Plays once, and tells whether the game lasted. One seed gives any start the same luck. */
function playOut(
  trial: Trial,
  view: Orientation,
  boards: Boards,
  seed: number,
  onMove?: OnMove,
): boolean {
  const skill = SKILLS[trial.strength];
  const origin = scramble(seed);
  boards.set(CURRENT, view.powers);
  let direction = trial.move ? view.directions.indexOf(trial.move) : NO_MOVE;
  if (direction === NO_MOVE) direction = chooseMove(boards, skill, false);
  else boards.slide(CURRENT, direction, direction);

  for (let count = 0; count < trial.horizon && direction !== NO_MOVE; count++) {
    // Two draws, of which each half is a fraction of 2^16.
    const tileLuck = scramble((origin + 2 * count) | 0);
    const slipLuck = scramble((origin + 2 * count + 1) | 0) & 0xffff;
    const nth = ((tileLuck & 0xffff) * boards.countEmpty(direction)) >> 16;
    const power = tileLuck >>> 16 < view.fourChance * 2 ** 16 ? 2 : 1;
    const cell = boards.spawn(direction, nth, power, CURRENT);
    onMove?.(direction, cell, power);
    direction = chooseMove(boards, skill, slipLuck < skill.slips * 2 ** 16);
  }
  return direction !== NO_MOVE;
}

function boardsFor(view: Orientation, horizon: number): Boards {
  if (isPacked(view, horizon)) return (packedBoards ??= createPackedBoards());
  return createBoards(view.rows, view.cols);
}

/** How some play-outs went. */
export interface Tally {
  readonly lasted: number;
  /** How many were lost before they made a larger tile than the start has. */
  readonly stalled: number;
}

export function tallyOf(trial: Trial): Tally {
  const view = orient(trial.position);
  const boards = boardsFor(view, trial.horizon);
  const topPower = Math.max(...view.powers);
  let lasted = 0;
  let stalled = 0;
  for (let index = 0; index < trial.playOuts; index++) {
    if (playOut(trial, view, boards, (trial.seed + index) | 0)) lasted++;
    else if (boards.topPower(CURRENT) === topPower) stalled++;
  }
  return { lasted, stalled };
}

/** A play-out, move by move. */
export interface Recording {
  readonly lasted: boolean;
  readonly turns: readonly Turn[];
}

export function recordPlayOuts(trial: Trial): Recording[] {
  const view = orient(trial.position);
  const boards = boardsFor(view, trial.horizon);
  return Array.from({ length: trial.playOuts }, (_, index) => {
    const turns: Turn[] = [];
    const lasted = playOut(
      trial,
      view,
      boards,
      (trial.seed + index) | 0,
      (direction, cell, power) => {
        const spawn = { cell: view.cells[cell] ?? 0, value: power === 1 ? 2 : 4 } as const;
        turns.push({ type: 'move', direction: view.directions[direction] ?? 'up', spawn });
      },
    );
    return { lasted, turns };
  });
}
