import { ensureInteger, outOfRange } from '../range.js';
import type { Seed } from '../rules/random.js';
import { amendRules, type Rules } from '../rules/rules.js';
import { compact, givenTileOf, playTurn, type CompactTurn, type Turn } from '../rules/turn.js';
import { createGame, deriveGame, spareUndos, type Game } from './game.js';
import { cutAt, record, stateAt } from './history.js';

/** Everything that can happen to a game. */
export type Action =
  | Turn
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  /** Goes to a position from 0 to the game's `length`. */
  | { readonly type: 'seek'; readonly to: number }
  | { readonly type: 'keepPlaying' }
  /** Ends the game for good: time is up, or the player resigns. */
  | { readonly type: 'end' }
  /** Starts a new game with the same rules, but for those that are given. */
  | { readonly type: 'restart'; readonly seed: Seed; readonly rules?: Partial<Rules> }
  /** Marks the game, for good, as one in which a program has moved. */
  | { readonly type: 'assist' };

function play(game: Game, turn: CompactTurn): Game {
  const state = playTurn(game.state, turn);
  const barred = game.ended || game.status === 'won' || spareUndos(game) < 0;
  if (state === game.state || barred) return game;
  return deriveGame({
    ...game,
    state,
    history: record(game.history, game.state, [turn]),
    undos: game.undos + game.undosOwed,
    undosOwed: 0,
    // A win that was undone and played differently is a new win.
    playingOn: game.state.won,
    custom: game.custom || givenTileOf(turn) !== undefined,
  });
}

function seek(game: Game, to: number): Game {
  ensureInteger('to', to, 0, game.length);
  if (to === game.position) return game;
  const limited = game.state.rules.maxUndos !== undefined && !game.ended;
  return deriveGame({
    ...game,
    state: stateAt(game.history, game.history.first + to),
    undosOwed: limited ? Math.max(0, game.undosOwed + game.position - to) : 0,
  });
}

function undo(game: Game): Game {
  const undos = game.undos + game.undosOwed + 1;
  return deriveGame({ ...seek(game, game.position - 1), undos, undosOwed: 0 });
}

/** Ends the game where play stands, and forgets undone turns. Under `maxUndos`, a `seek` undoes nothing. */
function end(game: Game): Game {
  const last = seek(game, game.position + game.undosOwed);
  return deriveGame({ ...last, ended: true, history: cutAt(last.history, last.state.moveCount) });
}

/** The game after an action. An action with no effect returns the very same game. */
export function reduce(game: Game, action: Action): Game {
  const { type } = action;
  switch (type) {
    case 'move':
    case 'swap':
    case 'remove':
      return play(game, compact(action));
    case 'undo':
      return game.canUndo ? undo(game) : game;
    case 'redo':
      return game.canRedo ? seek(game, game.position + 1) : game;
    case 'seek':
      return seek(game, action.to);
    case 'keepPlaying':
      return game.status === 'won' ? deriveGame({ ...game, playingOn: true }) : game;
    case 'end':
      return game.ended ? game : end(game);
    case 'restart':
      return createGame({ seed: action.seed, rules: amendRules(game.state.rules, action.rules) });
    case 'assist':
      return game.assisted ? game : { ...game, assisted: true };
    default:
      throw outOfRange(
        'type',
        'move, swap, remove, undo, redo, seek, keepPlaying, end, restart or assist',
        type,
      );
  }
}
