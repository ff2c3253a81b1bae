import type { GameState } from '@2048/core';
import { useRef, type ForwardedRef, type ReactElement } from 'react';
import { gameLabels } from '../labels/game.js';
import { useLabels } from '../labels/use-labels.js';
import type { Cause } from '../motion/scene.js';
import { useScene } from '../motion/use-scene.js';
import { Announcer } from './Announcer.js';
import { Cells } from './Cells.js';
import { useFrame } from './frame-context.js';
import { classNames, type DivProps } from './props.js';
import { Tiles } from './Tiles.js';
import { useForwardedRef } from './use-forwarded-ref.js';
import { useSwipe } from './use-swipe.js';

interface SurfaceProps extends DivProps {
  boardRef?: ForwardedRef<HTMLDivElement>;
  state: GameState;
  cause?: Cause;
  /** A `paused` board keeps its focus and its voice, but takes no swipes. */
  mode: 'playable' | 'paused' | 'readOnly';
}

/** The board element. It is handed a state, and knows no rules. */
export function Surface({
  boardRef = null,
  state,
  cause,
  mode,
  children,
  ...props
}: SurfaceProps): ReactElement {
  const say = useLabels(gameLabels);
  const { paused } = useFrame();
  const scene = useScene(state, cause);
  const playable = mode === 'playable' && !paused;
  const board = useRef<HTMLDivElement>(null);
  useForwardedRef(boardRef, board);
  useSwipe(board, () => playable);
  const live = mode !== 'readOnly';

  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a fieldset is for form controls
      role="group"
      aria-label={say('board')}
      // oxlint-disable-next-line jsx-a11y/role-supports-aria-props -- it is global in ARIA 1.3
      aria-description={live ? say('instructions') : undefined}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the board is what the keys play
      tabIndex={live ? 0 : undefined}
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
      </div>
      {live && <Announcer scene={scene} />}
      {children}
    </div>
  );
}
