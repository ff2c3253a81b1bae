// The version that is written. docs/save-format.md describes it.
import type { Game } from '../history/game.js';
import { keptTurns, stateAt } from '../history/history.js';
import type { Seed } from '../rules/random.js';
import type { Rules } from '../rules/rules.js';
import { toValues, type PowerUpUses } from '../rules/state.js';
import { givenTileOf, type CompactTurn } from '../rules/turn.js';
import { directionAt, packMoves } from './moves.js';

export const FORMAT = '2048-save';

/** The first position, where the seed and rules alone do not give it. */
interface Start {
  /** Row by row, with 0 for an empty cell. */
  readonly values: readonly number[];
  readonly ids: readonly number[];
  readonly score: number;
  readonly moveCount: number;
  readonly won: boolean;
  readonly random: number;
  readonly nextId: number;
  readonly powerUps?: PowerUpUses;
}

/** The index of a turn, then the cell that it cleared or the two that it swapped. */
type PowerUpTurn = readonly [index: number, cell: number, other?: number];

export interface SaveV2 {
  readonly format: typeof FORMAT;
  readonly version: 2;
  readonly rules: Rules;
  readonly seed: Seed;
  readonly start: Start | null;
  readonly length: number;
  readonly position: number;
  readonly score: number;
  readonly undos: number;
  readonly playingOn: boolean;
  readonly custom: boolean;
  readonly assisted: boolean;
  readonly moves: string;
  /** Two hexadecimal digits a turn, or nothing at all if no tile was given. */
  readonly spawns: string;
  readonly powerUps: readonly PowerUpTurn[];
  readonly undosOwed: number;
  readonly ended: boolean;
}

/** 0 for the seed's tile. For a given one, twice the cell, plus 1 for a 2 or 2 for a 4. */
function packSpawn(turn: CompactTurn): string {
  const given = givenTileOf(turn);
  return (given ? given.cell * 2 + given.value / 2 : 0).toString(16).padStart(2, '0');
}

function powerUpTurns(turns: readonly CompactTurn[]): PowerUpTurn[] {
  const found: PowerUpTurn[] = [];
  turns.forEach((turn, index) => {
    if (typeof turn === 'string' || turn.type === 'move') return;
    found.push(turn.type === 'swap' ? [index, ...turn.cells] : [index, turn.cell]);
  });
  return found;
}

function startOf({ custom, history }: Game): Start | null {
  if (!custom && history.first === 0) return null;
  const { cells, score, moveCount, won, random, nextId, powerUps } = stateAt(
    history,
    history.first,
  );
  const ids = cells.map((tile) => tile?.id ?? 0);
  return { values: toValues(cells), ids, score, moveCount, won, random, nextId, powerUps };
}

export function writeV2(game: Game): SaveV2 {
  const turns = keptTurns(game.history);
  return {
    format: FORMAT,
    version: 2,
    rules: game.state.rules,
    seed: game.seed,
    start: startOf(game),
    length: game.length,
    position: game.position,
    score: game.state.score,
    undos: game.undos,
    playingOn: game.playingOn,
    custom: game.custom,
    assisted: game.assisted,
    moves: packMoves(turns),
    spawns: turns.some(givenTileOf) ? turns.map(packSpawn).join('') : '',
    powerUps: powerUpTurns(turns),
    undosOwed: game.undosOwed,
    ended: game.ended,
  };
}

export function readTurns({ moves, spawns, powerUps }: SaveV2, length: number): CompactTurn[] {
  const turns = Array.from({ length }, (_, index): CompactTurn => {
    const direction = directionAt(moves, index);
    const code = spawns && parseInt(spawns.slice(index * 2, index * 2 + 2), 16);
    if (!code) return direction;
    return { type: 'move', direction, spawn: { cell: (code - 1) >> 1, value: code % 2 ? 2 : 4 } };
  });
  for (const [index, cell, other] of powerUps) {
    if (!Number.isInteger(index) || !turns[index]) throw new Error('No such turn');
    turns[index] =
      other === undefined ? { type: 'remove', cell } : { type: 'swap', cells: [cell, other] };
  }
  return turns;
}
