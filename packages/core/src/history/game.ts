import { emptyHistory, lastOf, type History } from './history.js';
import { openingState, type GameOptions } from '../rules/opening.js';
import type { Seed } from '../rules/random.js';
import type { GameState } from '../rules/state.js';

/** `won` pauses play until a `keepPlaying` action. */
export type Status = 'playing' | 'won' | 'over';

/** The part of a game from which the rest follows. */
export interface GameBasis {
  /** The position that is on the board. */
  readonly state: GameState;
  readonly seed: Seed;
  /** How many times a turn has been undone. */
  readonly undos: number;
  /**
   * Under `maxUndos`, how many turns `seek` has gone back. Looking is free, but to play on from
   * here costs this many undos. Otherwise 0.
   */
  readonly undosOwed: number;
  /** The player has seen the win and plays on. */
  readonly playingOn: boolean;
  /** The game began from a given board or score, or has been given a tile. */
  readonly custom: boolean;
  /** A program has moved for the player. See the `assist` action. */
  readonly assisted: boolean;
  /** The `end` action has ended the game for good. */
  readonly ended: boolean;
  /** Opaque: use the `seek` action to visit it. */
  readonly history: History;
}

/** A game with its history, as readonly plain data. */
export interface Game extends GameBasis {
  readonly status: Status;
  /** How many turns the history holds, undone ones included. */
  readonly length: number;
  /** Where `state` is in the history, from 0 to `length`. */
  readonly position: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** The undos that `maxUndos` still allows, less `undosOwed`. Below 0, play cannot go on from here. */
export function spareUndos({ state, undos, undosOwed }: GameBasis): number {
  return (state.rules.maxUndos ?? Infinity) - undos - undosOwed;
}

/** Whether there is anything in a game to lose: a turn, or a board or score that was given. */
export function isTouched({ length, custom }: Game): boolean {
  return length > 0 || custom;
}

function statusOf({ state, playingOn, ended }: GameBasis): Status {
  if (ended) return 'over';
  if (state.won && !playingOn) return 'won';
  return state.over ? 'over' : 'playing';
}

export function deriveGame(basis: GameBasis): Game {
  const { state, seed, undos, undosOwed, playingOn, custom, assisted, ended, history } = basis;
  const length = lastOf(history) - history.first;
  const position = state.moveCount - history.first;
  // Field by field: spreading the basis and adding to it takes longer than a move.
  return {
    state: ended && position === length ? { ...state, over: true } : state,
    seed,
    undos,
    undosOwed,
    playingOn,
    custom,
    assisted,
    ended,
    history,
    status: statusOf(basis),
    length,
    position,
    canUndo: !ended && position > 0 && spareUndos(basis) > 0,
    canRedo: !ended && position < length,
  };
}

/** Starts a game. Throws if an option is out of range. */
export function createGame(options: GameOptions): Game {
  const state = openingState(options);
  return deriveGame({
    state,
    seed: options.seed,
    undos: 0,
    undosOwed: 0,
    playingOn: state.won,
    custom: Boolean(options.board ?? options.score),
    assisted: false,
    ended: false,
    history: emptyHistory(state),
  });
}
