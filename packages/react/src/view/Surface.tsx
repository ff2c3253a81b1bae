/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a real table or fieldset would take on the host's styles */
import { toBoard, type GameState } from '@2048/core';
import {
  memo,
  useRef,
  useState,
  type ForwardedRef,
  type ReactElement,
  type SyntheticEvent,
} from 'react';
import { focus, stepFocus } from '../input/focus.js';
import { gameLabels } from '../labels/game.js';
import { coordinates, sceneBetween, stillScene, type Cause } from '../motion/scene.js';
import { useFrame, useLabels, useTileName, type Picking } from './frame-context.js';
import { useForwardedRef } from './hooks.js';
import { chain, classNames, type DivProps } from './props.js';
import { Tiles } from './Tiles.js';
import { useBorrowedFocus, useSwipe } from './use-input.js';

const Cell = memo(function Cell({ text }: { text: string }): ReactElement {
  return (
    <div role="cell" className="g2048-cell">
      <span className="g2048-spoken">{text}</span>
    </div>
  );
});

/** The board's background, which is also a table that a screen reader can explore. */
function Cells({ state }: { state: GameState }): ReactElement {
  const say = useLabels(gameLabels);
  const nameOf = useTileName();
  const empty = say('empty');
  return (
    <div role="table" className="g2048-cells" aria-label={say('board')}>
      {toBoard(state).map((values, row) => (
        <div key={row} role="row" className="g2048-row">
          {values.map((value, col) => (
            <Cell key={col} text={value ? nameOf(value) : empty} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** An unseen button over each cell. They are one stop for Tab, and the arrows move among them. */
function CellButtons({
  state: { cells, rules },
  onPress,
  picked,
  first = 0,
  ...props
}: Picking & { state: GameState }): ReactElement {
  const say = useLabels(gameLabels);
  const nameOf = useTileName();
  const { paused } = useFrame();
  const layer = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(first);
  // The board may have shrunk.
  const cursor = focused % cells.length;
  useBorrowedFocus(layer, '[tabindex="0"]');

  return (
    // oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- its buttons take the focus
    <div
      role="toolbar"
      aria-label={say('board')}
      {...props}
      ref={layer}
      className="g2048-picker"
      onKeyDown={chain(props.onKeyDown, (event) => {
        // Enter that was held on the button that began the picking must not go on to pick.
        if (event.repeat && event.key === 'Enter') event.preventDefault();
        stepFocus(event.nativeEvent, event.currentTarget, cursor, rules.cols);
      })}
    >
      {cells.map((tile, cell) => {
        const [row, col] = coordinates(cell, rules.cols);
        const value = tile ? nameOf(tile.value) : say('empty');
        return (
          <button
            key={cell}
            type="button"
            data-part="cell"
            aria-label={say('cell', { value, row: row + 1, col: col + 1 })}
            aria-disabled={paused || undefined}
            aria-pressed={cell === picked || undefined}
            tabIndex={cell === cursor ? 0 : -1}
            onFocus={() => setFocused(cell)}
            onClick={() => paused || onPress(cell, tile)}
          />
        );
      })}
    </div>
  );
}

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
  // Each state is compared with the one that was shown before it.
  const [scene, setScene] = useState(() => stillScene(state));
  if (scene.state !== state) setScene(sceneBetween(scene.state, state, cause));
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
      role="group"
      aria-label={say('board')}
      // oxlint-disable-next-line jsx-a11y/role-supports-aria-props -- it is global in ARIA 1.3
      aria-description={readOnly ? undefined : say('instructions')}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the board is what the keys play
      tabIndex={readOnly ? undefined : 0}
      {...props}
      ref={board}
      className={classNames('g2048-board', playable && 'g2048-playable', props.className)}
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
