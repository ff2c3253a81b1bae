import {
  BoardView,
  createGame,
  step,
  type BoardViewProps,
  type Direction,
  type GameState,
} from '@2048/react';
import { useReducer, type ReactElement } from 'react';

const MOVES = 20;
const START = createGame({ seed: 'sprint' }).state;

/** The host's own rule, around the game's: play stops after twenty moves. */
function sprint(state: GameState, action: Direction | 'again'): GameState {
  if (action === 'again') return START;
  return state.moveCount < MOVES ? step(state, action) : state;
}

export function ControlledBoard(look: Pick<BoardViewProps, 'theme' | 'labels'>): ReactElement {
  const [state, dispatch] = useReducer(sprint, START);

  return (
    <>
      <BoardView {...look} state={state} onMove={dispatch} />
      <p className="controls">
        <span>
          {state.score} points, {MOVES - state.moveCount} of {MOVES} moves left
        </span>
        <button type="button" onClick={() => dispatch('again')}>
          Start again
        </button>
      </p>
    </>
  );
}
