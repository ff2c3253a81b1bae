'use client';

import { forwardRef } from 'react';
import { Board } from './Board.js';
import { BringBackButton, NewGameButton, RedoButton, UndoButton } from './buttons.js';
import { GameRoot, type GameProps } from './GameRoot.js';
import { Best, Score, StorageNotice } from './readouts.js';

/** The whole game. Children join the toolbar below the board. */
export const Game2048 = forwardRef<HTMLDivElement, GameProps>(function Game2048(
  { children, ...props },
  ref,
) {
  return (
    <GameRoot {...props} ref={ref}>
      <div className="g2048-header">
        <Score />
        <Best />
        <NewGameButton />
      </div>
      <Board />
      <div className="g2048-toolbar">
        <UndoButton />
        <RedoButton />
        {children}
        <BringBackButton />
      </div>
      <StorageNotice />
    </GameRoot>
  );
});
