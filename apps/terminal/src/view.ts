import { canUsePowerUp, isFinished, toBoard, type Game } from '@2048/core';
import { drawGrid, type Canvas } from './grid.js';
import { pastWin, type Picking, type Session } from './session.js';
import type { Words } from './words/english.js';
import { GAP, wrap } from './wrap.js';

/** The score, and what is left of any moves, undos and power-ups that the rules limit. */
function counters({ state, undos }: Game, words: Words): string {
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
  return isFinished(pastWin(game)) ? words.over : words.stuck;
}

function statusMessages(game: Game, words: Words): string[] {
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
    canUsePowerUp(pastWin(game), 'swap') && swap,
    canUsePowerUp(pastWin(game), 'remove') && remove,
    !game.ended && undo,
    !over && hint,
    isFinished(pastWin(game)) && newGame,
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
  const messages = picking ? [prompt(picking, words)] : statusMessages(game, words);
  const fit = (text: string): string[] => wrap(text, canvas.columns);
  const above = fit(counters(game, words));
  const below = [
    ...fit([notice, ...messages].filter(Boolean).join(' ')),
    ...fit(picking ? words.keysToPick : keys(game, words)),
  ];
  const lines = canvas.lines - above.length - below.length;
  const grid = drawGrid(toBoard(game.state), { ...canvas, lines });
  return [...above, ...(grid ?? fit(words.tooNarrow)), ...below];
}

function drawMenu({ replaced, notice }: Session, canvas: Canvas, words: Words): string[] {
  const fit = (text: string): string[] => wrap(text, canvas.columns);
  const menu = ['2048', '', ...words.menu, ...(replaced ? [words.bringBack] : []), ''].flatMap(fit);
  const answer = fit(notice);
  // In a low window the menu gives way, so that a question or a failed save is seen.
  return [...menu.slice(0, Math.max(0, canvas.lines - answer.length)), ...answer];
}

/** The lines that show a session. They fit the canvas, so the top line never scrolls away. */
export function draw(session: Session, canvas: Canvas, words: Words): string[] {
  const { screen, game } = session;
  const lines =
    screen === 'board' && game
      ? drawBoard(game, session, canvas, words)
      : drawMenu(session, canvas, words);
  return lines.slice(0, canvas.lines);
}
