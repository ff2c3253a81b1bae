import { useEffect, useRef, type ReactElement } from 'react';
import { gameLabels } from '../labels/game.js';
import { useLabels, type Say } from '../labels/use-labels.js';
import { coordinates, type Scene } from '../motion/scene.js';
import { digitsOf } from './TileView.js';
import { useLatest } from './use-latest.js';

/** Moves closer together than this are passed over, so that speech never queues up. */
const PAUSE_MS = 250;

function describe({ state, change, move }: Scene, say: Say<keyof typeof gameLabels>): string {
  const score = say('scored', { score: state.score });
  if (change === 'undo') return `${say('undone')} ${score}`;
  if (!move) return change === 'start' ? say('started') : '';

  const values = move.merges.map(({ tile }) => tile.value);
  const [row, col] = coordinates(move.spawn.cell, state.rules.cols);
  const sentences = [
    say('moved', { direction: say(move.direction) }),
    values.length > 0 && say('merged', { values: values.map(digitsOf).join(', ') }),
    say('spawned', { value: move.spawn.tile.value, row: row + 1, col: col + 1 }),
    score,
    values.includes(state.rules.target) && say('won'),
    state.over && say('over'),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Tells a screen reader what the latest move did. */
export function Announcer({ scene }: { scene: Scene }): ReactElement {
  const say = useLatest(useLabels(gameLabels));
  const region = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const timer = setTimeout(() => {
      if (region.current) region.current.textContent = describe(scene, say.current);
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [scene, say]);

  return <div ref={region} className="g2048-spoken" aria-live="polite" aria-atomic />;
}
