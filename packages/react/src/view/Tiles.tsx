import { useEffect, useRef, useState, type ReactElement } from 'react';
import { moveTiles, REST_BEATS, restTiles } from '../motion/animator.js';
import {
  coordinates,
  placeTiles,
  stillScene,
  type Placement,
  type Scene,
} from '../motion/scene.js';
import { useFrame } from './frame-context.js';
import { useBeforePaint } from './hooks.js';
import { TileView } from './TileView.js';

/** The roles that a host can see, as `data-state`. */
function stateOf(role: Placement['role']): 'merging' | 'removed' | 'swapping' | undefined {
  return role === 'merged' || role === 'spawned' ? undefined : role;
}

/** The tiles as they are seen. Screen readers get the table of cells instead. */
export function Tiles({ scene }: { scene: Scene }): ReactElement {
  const { animationDuration, renderTile, picking } = useFrame();
  const { cols } = scene.state.rules;
  const layer = useRef<HTMLDivElement>(null);
  const [settled, setSettled] = useState<Scene>();
  const inMotion = animationDuration > 0 && settled !== scene;
  const placements = placeTiles(inMotion ? scene : stillScene(scene.state));
  const hasPassingStates = placements.some(({ role }) => stateOf(role));

  // Only a new scene starts animations: a change of speed or of `settled` must not replay one.
  useBeforePaint(() => {
    if (!layer.current) return;
    if (scene.change === 'jump') restTiles(layer.current);
    else moveTiles(layer.current, placements, cols, animationDuration);
  }, [scene]);

  // By the clock, since an animation that never runs does not report its end.
  useEffect(() => {
    const timer = setTimeout(() => {
      if (layer.current) restTiles(layer.current);
      if (hasPassingStates) setSettled(scene);
    }, REST_BEATS * animationDuration);
    return () => clearTimeout(timer);
  }, [scene, hasPassingStates, animationDuration]);

  return (
    <div className="g2048-ruler">
      <div ref={layer} className="g2048-tiles" aria-hidden>
        {placements.map(({ tile: { id, value }, cell, role }) => {
          const [row, col] = coordinates(cell, cols);
          return (
            <TileView
              key={id}
              {...{ id, value, row, col, renderTile }}
              state={cell === picking?.picked ? 'picked' : stateOf(role)}
            />
          );
        })}
      </div>
    </div>
  );
}
