import type { GameState } from '@2048/core';
import { useState } from 'react';
import { jumpTo, sceneBetween, type Scene } from './scene.js';

/** Compares each state with the one that was shown before it. `snap` makes any change a jump. */
export function useScene(state: GameState, snap: boolean): Scene {
  const [scene, setScene] = useState(() => jumpTo(state));
  if (scene.state !== state) setScene(snap ? jumpTo(state) : sceneBetween(scene.state, state));
  return scene;
}
