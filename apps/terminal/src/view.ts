import { toBoard, type Game } from '@2048/core';
import { drawGrid, type Canvas } from './grid.js';
import type { Session } from './session.js';
import type { Words } from './words/english.js';

/** The score above the grid, and the messages and keys below it. */
const LINES_AROUND_GRID = 3;

function outcome({ status, state }: Game, words: Words): string[] {
  const ending = state.over ? [words.over] : [];
  if (status !== 'won') return ending;
  return [words.won(String(BigInt(state.rules.target))), state.over ? words.over : words.playOn];
}

function drawBoard(game: Game, notice: string, canvas: Canvas, words: Words): string[] {
  const { state } = game;
  return [
    words.score(String(BigInt(state.score))),
    ...drawGrid(toBoard(state), { ...canvas, lines: canvas.lines - LINES_AROUND_GRID }),
    [notice, ...outcome(game, words)].filter(Boolean).join(' '),
    state.over ? words.keysAtEnd : words.keys,
  ];
}

/** The lines that show a session. */
export function draw(session: Session, canvas: Canvas, words: Words): string[] {
  const { screen, game, replaced, notice } = session;
  if (screen === 'board' && game) return drawBoard(game, notice, canvas, words);
  return ['2048', '', ...words.menu, ...(replaced ? [words.bringBack] : []), '', notice];
}
