// The version that is written. To version 1 it adds limits, power-ups, given tiles and the end.
import type { Game } from '../history/game.js';
import { stateAt } from '../history/history.js';
import type { Rules } from '../rules/rules.js';
import type { PowerUpUses } from '../rules/state.js';
import { givenTileOf, type CompactTurn } from '../rules/turn.js';
import { directionAt, writeV1, type SaveV1, type StartV1 } from './v1.js';

/** The index of a turn, then the cell that it cleared or the two that it swapped. */
type PowerUpTurn = readonly [index: number, cell: number, other?: number];

export interface SaveV2 extends Omit<SaveV1, 'version'> {
  readonly version: 2;
  readonly rules: Rules;
  readonly start: (StartV1 & { readonly powerUps?: PowerUpUses }) | null;
  /** Two hexadecimal digits a turn, or nothing at all if no tile was given. */
  readonly spawns: string;
  readonly powerUps: readonly PowerUpTurn[];
  readonly undosOwed: number;
  readonly ended: boolean;
}

export function upgradeV1(save: SaveV1): SaveV2 {
  return { ...save, version: 2, spawns: '', powerUps: [], undosOwed: 0, ended: false };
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

export function writeV2(game: Game, turns: readonly CompactTurn[]): SaveV2 {
  const { state, history, undosOwed, ended } = game;
  const save = writeV1(game, turns);
  return {
    ...save,
    version: 2,
    rules: state.rules,
    start: save.start && { ...save.start, powerUps: stateAt(history, history.first).powerUps },
    spawns: turns.some(givenTileOf) ? turns.map(packSpawn).join('') : '',
    powerUps: powerUpTurns(turns),
    undosOwed,
    ended,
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
