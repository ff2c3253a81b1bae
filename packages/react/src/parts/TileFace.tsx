'use client';

import { rankOf } from '@2048/core';
import { forwardRef, useContext } from 'react';
import type { ViewProps } from '../view/Frame.js';
import { FrameContext } from '../view/frame-context.js';
import { classNames, type DivProps } from '../view/props.js';
import { digitsOf, TileView } from '../view/TileView.js';

export interface TileFaceProps
  extends Omit<DivProps, 'children'>, Pick<ViewProps, 'theme' | 'renderTile' | 'tileName'> {
  /** A power of two, from 2. */
  value: number;
}

/** One tile, as for a legend. It needs no game, but inside one it takes that game's look and names. */
export const TileFace = forwardRef<HTMLDivElement, TileFaceProps>(function TileFace(
  { value, theme, renderTile, tileName, ...props },
  ref,
) {
  const frame = useContext(FrameContext);
  if (!(value >= 2 && value < Infinity) || 2 ** rankOf(value) !== value) {
    throw new RangeError(`value must be a power of two from 2, not ${value}`);
  }
  const ownLook = !frame || theme !== undefined;

  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn, and has no source
      role="img"
      aria-label={(tileName ?? frame?.tileName)?.(value) ?? digitsOf(value)}
      {...props}
      ref={ref}
      className={classNames(ownLook ? 'g2048 g2048-face' : 'g2048-face', props.className)}
      data-part="tile-face"
      data-theme={theme}
    >
      <div className="g2048-ruler">
        <div className="g2048-tiles">
          <TileView
            id={0}
            value={value}
            row={0}
            col={0}
            renderTile={renderTile ?? frame?.renderTile}
          />
        </div>
      </div>
    </div>
  );
});
