import { emptyHistory, lastOf, type History } from './history.js';
import { openingState, type GameOptions } from '../rules/opening.js';
import type { Seed } from '../rules/random.js';
import type { GameState } from '../rules/state.js';

/** `won` pauses play until a `keepPlaying` action. */
export type Status = 'playing' | 'won' | 'over';

/** The part of a game from which the rest follows. */
export interface GameRecord {
  /** The position that is on the board. */
  readonly state: GameState;
  readonly seed: Seed;
  /** How many times a move has been undone. */
  readonly undos: number;
  /** The player has seen the win and plays on. */
  readonly playingOn: boolean;
  /** The game began from a given board or score. */
  readonly custom: boolean;
  /** A program has moved for the player. See the `assist` action. */
  readonly assisted: boolean;
  /** Opaque: use the `seek` action to visit it. */
  readonly history: History;
}

/** A game with its history, as readonly plain data. */
export interface Game extends GameRecord {
  readonly status: Status;
  /** How many moves the history holds, undone ones included. */
  readonly length: number;
  /** Where `state` is in the history, from 0 to `length`. */
  readonly position: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export function deriveGame(record: GameRecord): Game {
  const { state, seed, undos, playingOn, custom, assisted, history } = record;
  const length = lastOf(history) - history.first;
  const position = state.moveCount - history.first;
  // Field by field: spreading the record and adding to it takes longer than a move.
  return {
    state,
    seed,
    undos,
    playingOn,
    custom,
    assisted,
    history,
    status: state.won && !playingOn ? 'won' : state.over ? 'over' : 'playing',
    length,
    position,
    canUndo: position > 0,
    canRedo: position < length,
  };
}

/** Starts a game. Throws if an option is out of range. */
export function createGame(options: GameOptions): Game {
  const state = openingState(options);
  return deriveGame({
    state,
    seed: options.seed,
    undos: 0,
    playingOn: state.won,
    custom: Boolean(options.board ?? options.score),
    assisted: false,
    history: emptyHistory(state),
  });
}
