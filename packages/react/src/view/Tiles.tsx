import { useEffect, useRef, useState, type ReactElement } from 'react';
import { BEATS } from '../motion/animator.js';
import { coordinates, placeTiles, type Scene } from '../motion/scene.js';
import { useFrame } from './frame-context.js';
import { TileView } from './TileView.js';
import { useBeforePaint } from './use-before-paint.js';

/** The tiles as they are seen. Screen readers get the table of cells instead. */
export function Tiles({ scene }: { scene: Scene }): ReactElement {
  const { animator, animationDuration, renderTile } = useFrame();
  const { cols } = scene.state.rules;
  const layer = useRef<HTMLDivElement>(null);
  const [settled, setSettled] = useState<Scene>();
  const all = placeTiles(scene);
  const inMotion = animationDuration > 0 && settled !== scene;
  const placements = inMotion ? all : all.filter(({ role }) => role !== 'merging');
  const hasMerging = placements.some(({ role }) => role === 'merging');

  // Only a new scene starts animations: a change of speed or of `settled` must not replay one.
  useBeforePaint(() => {
    if (layer.current) animator.play(layer.current, placements, cols, !!scene.move);
  }, [scene]);

  // By the clock, since an animation that is cut short or never runs does not report its end.
  useEffect(() => {
    const timer = hasMerging
      ? setTimeout(() => setSettled(scene), BEATS * animationDuration)
      : undefined;
    return () => clearTimeout(timer);
  }, [scene, hasMerging, animationDuration]);

  return (
    <div ref={layer} className="g2048-tiles" aria-hidden>
      {placements.map(({ tile: { id, value }, cell, role }) => {
        const [row, col] = coordinates(cell, cols);
        return (
          <TileView
            key={id}
            {...{ id, value, row, col, renderTile }}
            state={role === 'merging' ? role : undefined}
          />
        );
      })}
    </div>
  );
}
