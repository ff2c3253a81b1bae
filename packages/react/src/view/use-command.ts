import type { Direction } from '@2048/core';
import type { Command } from '../input/keys.js';
import { useFrame } from './frame-context.js';
import { useBeforePaint } from './use-before-paint.js';

/** Says what a key or a gamepad button does, while the calling part is mounted. */
export function useCommand(command: Exclude<Command, Direction>, action: () => void): void {
  const { actions } = useFrame();
  useBeforePaint(() => {
    actions.set(command, action);
    return () => void actions.delete(command);
  });
}
