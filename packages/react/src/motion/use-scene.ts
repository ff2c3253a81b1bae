import type { GameState } from '@2048/core';
import { useState } from 'react';
import { sceneBetween, stillScene, type Cause, type Scene } from './scene.js';

/** Compares each state with the one that was shown before it. */
export function useScene(state: GameState, cause?: Cause): Scene {
  const [scene, setScene] = useState(() => stillScene(state));
  if (scene.state !== state) setScene(sceneBetween(scene.state, state, cause));
  return scene;
}
