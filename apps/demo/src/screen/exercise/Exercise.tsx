import type { Direction, GameState } from '@2048/core';
import { BoardView } from '@2048/react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Button, type ButtonProps } from '../../ui/controls/Button.js';
import { keysInUse, useSettings } from '../../ui/settings.js';
import { useBoardProps } from '../use-board-props.js';

interface ExerciseProps {
  heading: ReactNode;
  /** What the coach says. It is read out whenever it changes. */
  says: ReactNode;
  state: GameState;
  lit?: readonly number[];
  /** Draws the coach's arrow on the board. */
  hint?: Direction;
  onMove: (direction: Direction) => void;
  children: ReactNode;
}

/** The frame of a lesson's step or a puzzle: a few words, a board to move on, and what came of it. */
export function Exercise({
  heading,
  says,
  state,
  lit,
  hint,
  onMove,
  children,
}: ExerciseProps): ReactElement {
  const { keys } = useSettings();
  const view = useBoardProps(state.rules);

  return (
    <BoardView
      {...view}
      className="screen split exercise"
      state={state}
      highlight={lit}
      hint={hint}
      keyboard="page"
      keys={keysInUse(keys)}
      onMove={onMove}
    >
      {heading}
      <output className="says">{says}</output>
      <div className="below">{children}</div>
    </BoardView>
  );
}

/** The way on. It takes the focus once it is `ready`, so that Enter is all that a keyboard needs. */
export function MainButton({ ready, ...props }: ButtonProps & { ready: boolean }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (ready) button.current?.focus({ preventScroll: true });
  }, [ready]);
  return <Button {...props} ref={button} look={ready ? 'primary' : 'plain'} />;
}
