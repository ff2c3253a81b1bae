import {
  canUsePowerUp,
  reduce,
  toBoard,
  type Direction,
  type Game,
  type PowerUp,
} from '@2048/core';
import { rankMoves } from '@2048/solver';
import { pastWin, type Session } from './session.js';
import type { Words } from './words/english.js';

const HINT_TIME_MS = 100;

const MOVES = new Map<string, Direction>([
  ['w', 'up'],
  ['a', 'left'],
  ['s', 'down'],
  ['d', 'right'],
  ['up', 'up'],
  ['left', 'left'],
  ['down', 'down'],
  ['right', 'right'],
]);

function move(game: Game, direction: Direction, words: Words): Partial<Session> {
  if (game.state.over) return {};
  const moved = reduce(pastWin(game), { type: 'move', direction });
  return moved.state === game.state ? { notice: words.blocked } : { game: moved };
}

function undo(game: Game, words: Words): Partial<Session> {
  if (game.canUndo) return { game: reduce(game, { type: 'undo' }) };
  return { notice: game.position === 0 ? words.noUndo : words.undoBarred };
}

function startPicking(game: Game, powerUp: PowerUp, words: Words): Partial<Session> | null {
  if (!game.state.rules.powerUps) return null;
  return canUsePowerUp(pastWin(game), powerUp)
    ? { picking: { powerUp, places: [] } }
    : { notice: words.noUse[powerUp] };
}

function hint({ state }: Game, words: Words): string {
  if (state.over) return '';
  const [best] = rankMoves(toBoard(state), { ...state.rules, timeMs: HINT_TIME_MS });
  return best ? words.hint(best.direction) : '';
}

/** What a key changes while the board is showing, or null if it is not a key of the game. */
export function play(game: Game, key: string, words: Words): Partial<Session> | null {
  const direction = MOVES.get(key);
  if (direction) return move(game, direction, words);
  switch (key) {
    case 'u':
      return undo(game, words);
    case 'x':
      return startPicking(game, 'swap', words);
    case 'r':
      return startPicking(game, 'remove', words);
    case 'h':
      return { notice: hint(game, words) };
    case 'q':
      return { screen: 'menu' };
    default:
      return null;
  }
}
