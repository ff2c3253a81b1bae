import type { Direction } from '@2048/core';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Icon } from '../../ui/controls/Icon.js';

interface ArrowsProps {
  board: Element;
  played: Direction;
  best: Direction;
}

/** The move played and the better one, on the rim of a board, where they hide no tile however small. */
export function Arrows({ board, played, best }: ArrowsProps): ReactNode {
  return createPortal(
    [...new Set([played, best])].map((direction) => (
      <div
        key={direction}
        className="rim"
        data-direction={direction}
        data-tone={direction === best ? 'best' : 'mistake'}
      >
        <Icon name="arrow" />
      </div>
    )),
    board,
  );
}
