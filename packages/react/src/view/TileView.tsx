import { rankOf, type Tile } from '@2048/core';
import { memo, type ReactElement, type ReactNode } from 'react';
import { classNames } from './props.js';

export type RenderTile = (tile: Tile) => ReactNode;

/** From here up, the digits would be too small to read. */
const SHOWN_AS_POWER = 2 ** 24;

/** Every digit of a value, where `String` would switch to an exponent. */
export function digitsOf(value: number): string {
  return `${BigInt(value)}`;
}

interface TileViewProps {
  id: number;
  value: number;
  row: number;
  col: number;
  state?: 'picked' | 'merging' | 'swapping' | 'removed';
  renderTile: RenderTile | undefined;
}

export const TileView = memo(function TileView(props: TileViewProps): ReactElement {
  const { id, value, row, col, state, renderTile } = props;
  const digits = digitsOf(value);
  const asPower = value >= SHOWN_AS_POWER;
  const face = asPower ? (
    <span>
      2<sup className="g2048-power">{rankOf(value)}</sup>
    </span>
  ) : (
    digits
  );

  const ownFace = renderTile?.({ id, value });

  return (
    <div
      className={classNames(
        'g2048-tile',
        !!ownFace && 'g2048-clipped',
        (row + col) % 2 === 1 && 'g2048-alt',
      )}
      data-part="tile"
      data-value={digits}
      data-row={row}
      data-col={col}
      data-state={state}
      data-digits={asPower ? 3 : digits.length}
    >
      {ownFace ?? face}
    </div>
  );
});
