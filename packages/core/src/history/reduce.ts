import type { Direction } from '../rules/direction.js';
import { createGame, deriveGame, type Game } from './game.js';
import { record, stateAt } from './history.js';
import type { Seed } from '../rules/random.js';
import { ensureInteger, outOfRange } from '../range.js';
import { amendRules, type Rules } from '../rules/rules.js';
import { step } from '../rules/step.js';

/** Everything that can happen to a game. */
export type Action =
  | { readonly type: 'move'; readonly direction: Direction }
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  /** Goes to a position from 0 to the game's `length`. */
  | { readonly type: 'seek'; readonly to: number }
  | { readonly type: 'keepPlaying' }
  /** Starts a new game with the same rules, but for those that are given. */
  | { readonly type: 'restart'; readonly seed: Seed; readonly rules?: Partial<Rules> }
  /** Marks the game, for good, as one in which a program has moved. */
  | { readonly type: 'assist' };

function move(game: Game, direction: Direction): Game {
  const state = step(game.state, direction);
  if (state === game.state || game.status !== 'playing') return game;
  return deriveGame({
    ...game,
    state,
    history: record(game.history, game.state, [direction]),
    // A win that was undone and played differently is a new win.
    playingOn: game.state.won,
  });
}

function seek(game: Game, to: number, undos = game.undos): Game {
  ensureInteger('to', to, 0, game.length);
  if (to === game.position) return game;
  return deriveGame({ ...game, state: stateAt(game.history, game.history.first + to), undos });
}

/** The game after an action. An action with no effect returns the very same game. */
export function reduce(game: Game, action: Action): Game {
  const { type } = action;
  switch (type) {
    case 'move':
      return move(game, action.direction);
    case 'undo':
      return game.canUndo ? seek(game, game.position - 1, game.undos + 1) : game;
    case 'redo':
      return game.canRedo ? seek(game, game.position + 1) : game;
    case 'seek':
      return seek(game, action.to);
    case 'keepPlaying':
      return game.status === 'won' ? deriveGame({ ...game, playingOn: true }) : game;
    case 'restart':
      return createGame({ seed: action.seed, rules: amendRules(game.state.rules, action.rules) });
    case 'assist':
      return game.assisted ? game : { ...game, assisted: true };
    default:
      throw outOfRange('type', 'move, undo, redo, seek, keepPlaying, restart or assist', type);
  }
}
