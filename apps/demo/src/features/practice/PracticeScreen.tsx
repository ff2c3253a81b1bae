import { legalMoves, type Game } from '@2048/core';
import { useState, type ReactElement } from 'react';
import { place } from '../../ui/navigation/place.js';
import { Editor, EDITOR } from './Editor.js';
import { worthPractising } from './position.js';
import { Tries } from './Tries.js';
import './practice.css';

/** Tries at a game's position. A board with no move, and none to take back, opens in the editor. */
export default function PracticeScreen({ game }: { game: Game }): ReactElement {
  const [position] = useState(() => worthPractising(game));
  const editing = place.getState().fragment === EDITOR || legalMoves(position.state).length === 0;
  return editing ? <Editor start={position.state} /> : <Tries position={position} />;
}
