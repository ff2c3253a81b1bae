import type { GameState } from '@2048/core';
import { useRef, useState, type ReactElement } from 'react';
import { stepFocus } from '../input/focus.js';
import { gameLabels } from '../labels/game.js';
import { turnLabels } from '../labels/turns.js';
import { useLabels } from '../labels/use-labels.js';
import { coordinates } from '../motion/scene.js';
import { useFrame, useTileName, type Picking } from './frame-context.js';
import { chain } from './props.js';
import { useBorrowedFocus } from './use-borrowed-focus.js';

/** An unseen button over each cell. They are one stop for Tab, and the arrows move among them. */
export function CellButtons({
  state: { cells, rules },
  onPress,
  picked,
  first = 0,
  ...props
}: Picking & { state: GameState }): ReactElement {
  const say = useLabels({ ...gameLabels, ...turnLabels });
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
            // The click that ends a swipe comes cancelled.
            onClick={(event) => paused || event.defaultPrevented || onPress(cell, tile)}
          />
        );
      })}
    </div>
  );
}
