import { toBoard, type Game } from '@2048/core';
import { drawGrid, type Canvas } from './grid.js';
import { canUse, isFinished } from './power-ups.js';
import type { Picking, Session } from './session.js';
import type { Words } from './words/english.js';

/** The score above the grid, and the messages and keys below it. */
const LINES_AROUND_GRID = 3;
const GAP = '   ';

/** The score, and whatever the rules ration. */
function figures({ state, undos }: Game, words: Words): string {
  const { maxMoves, maxUndos } = state.rules;
  const shown = [words.score(String(BigInt(state.score)))];
  if (maxMoves !== undefined) shown.push(words.movesLeft(maxMoves - state.moveCount));
  if (maxUndos !== undefined) shown.push(words.undosLeft(maxUndos - undos));
  if (state.powerUps) shown.push(words.uses(state.powerUps.swap, state.powerUps.remove));
  return shown.join(GAP);
}

/** Why no move can be made. */
function ending(game: Game, words: Words): string {
  if (game.ended) return words.ended;
  if (game.state.moveCount === game.state.rules.maxMoves) return words.outOfMoves;
  return isFinished(game) ? words.over : words.stuck;
}

function outcome(game: Game, words: Words): string[] {
  const { status, state } = game;
  const win = status === 'won' ? [words.won(String(BigInt(state.rules.target)))] : [];
  if (state.over) return [...win, ending(game, words)];
  return status === 'won' ? [...win, words.playOn] : [];
}

function keys(game: Game, words: Words): string {
  const { move, swap, remove, undo, hint, newGame, menu } = words.keys;
  const { over } = game.state;
  const offered = [
    !over && move,
    canUse(game, 'swap') && swap,
    canUse(game, 'remove') && remove,
    !game.ended && undo,
    !over && hint,
    isFinished(game) && newGame,
    menu,
  ];
  return offered.filter(Boolean).join(GAP);
}

function prompt({ powerUp, places }: Picking, words: Words): string {
  const typed = places.map((place) => place + 1);
  return [words.pick[powerUp], ...typed].join(' ');
}

function drawBoard(game: Game, session: Session, canvas: Canvas, words: Words): string[] {
  const { notice, picking } = session;
  const messages = picking ? [prompt(picking, words)] : outcome(game, words);
  return [
    figures(game, words),
    ...drawGrid(toBoard(game.state), { ...canvas, lines: canvas.lines - LINES_AROUND_GRID }),
    [notice, ...messages].filter(Boolean).join(' '),
    picking ? words.keysToPick : keys(game, words),
  ];
}

/** The lines that show a session. */
export function draw(session: Session, canvas: Canvas, words: Words): string[] {
  const { screen, game, replaced, notice } = session;
  if (screen === 'board' && game) return drawBoard(game, session, canvas, words);
  return ['2048', '', ...words.menu, ...(replaced ? [words.bringBack] : []), '', notice];
}
