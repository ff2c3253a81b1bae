import type { GameState } from '@2048/core';
import { useRef, type ForwardedRef, type ReactElement, type SyntheticEvent } from 'react';
import { focus } from '../input/focus.js';
import { gameLabels } from '../labels/game.js';
import { useLabels } from '../labels/use-labels.js';
import type { Cause } from '../motion/scene.js';
import { useScene } from '../motion/use-scene.js';
import { CellButtons } from './CellButtons.js';
import { Cells } from './Cells.js';
import { useFrame, type Picking } from './frame-context.js';
import { classNames, type DivProps } from './props.js';
import { Tiles } from './Tiles.js';
import { useForwardedRef } from './use-forwarded-ref.js';
import { useSwipe } from './use-swipe.js';

interface SurfaceProps extends DivProps {
  boardRef?: ForwardedRef<HTMLDivElement>;
  state: GameState;
  cause?: Cause;
  /** For a board whose cells are always there to be picked. */
  picking?: Picking;
}

/** The board element. It is handed a state, and knows no rules. */
export function Surface({
  boardRef = null,
  state,
  cause,
  picking: ownPicking,
  children,
  ...props
}: SurfaceProps): ReactElement {
  const say = useLabels(gameLabels);
  const { readOnly, playable, onCellPress, picking = ownPicking } = useFrame();
  const scene = useScene(state, cause);
  const board = useRef<HTMLDivElement>(null);
  useForwardedRef(boardRef, board);
  useSwipe(board);

  // Beside `onCellPress` the game plays on, so a click or Escape gives the arrows back to the tiles.
  function leaveCells(event: SyntheticEvent): void {
    event.preventDefault();
    focus(board.current);
  }

  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a fieldset is for form controls
      role="group"
      aria-label={say('board')}
      // oxlint-disable-next-line jsx-a11y/role-supports-aria-props -- it is global in ARIA 1.3
      aria-description={readOnly ? undefined : say('instructions')}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the board is what the keys play
      tabIndex={readOnly ? undefined : 0}
      {...props}
      ref={board}
      className={classNames(
        playable ? 'g2048-board g2048-playable' : 'g2048-board',
        props.className,
      )}
      data-part="board"
      data-rows={state.rules.rows}
      data-cols={state.rules.cols}
    >
      <div className="g2048-grid">
        <Cells state={scene.state} />
        <Tiles scene={scene} />
        {onCellPress && (
          <CellButtons
            state={state}
            hidden={!!picking}
            onPress={onCellPress}
            onMouseDown={leaveCells}
            onKeyDown={(event) => event.key === 'Escape' && !readOnly && leaveCells(event)}
          />
        )}
        {/* New for each size, so that focus is handed on when its cell goes. */}
        {picking && <CellButtons key={state.cells.length} state={state} {...picking} />}
      </div>
      {children}
    </div>
  );
}
