import {
  Board,
  BringBackButton,
  DirectionButtons,
  GameRoot,
  NewGameButton,
  Score,
  UndoButton,
  useGame,
  type GameProps,
} from '@2048/react';
import type { ReactElement } from 'react';
import './own-layout.css';

/** A part of the host's own. */
function Progress(): ReactElement {
  const { cells, rules, moveCount } = useGame(({ game }) => game.state);
  const largest = Math.max(...cells.map((tile) => tile?.value ?? 0));
  return (
    <label>
      {largest} of {rules.target}, move {moveCount}
      <progress value={Math.log2(largest)} max={Math.log2(rules.target)} />
    </label>
  );
}

export function OwnLayout(props: GameProps): ReactElement {
  return (
    <GameRoot {...props} className="arcade">
      <div className="arcade-columns">
        <Board />
        <div className="arcade-side">
          <Score />
          <Progress />
          <DirectionButtons />
          <UndoButton>Take it back</UndoButton>
          <NewGameButton />
          <BringBackButton />
        </div>
      </div>
    </GameRoot>
  );
}
