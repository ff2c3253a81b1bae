import type { Direction, Tile } from '@2048/core';
import { createContext, useContext, type Context, type ReactNode, type RefObject } from 'react';
import type { Language } from '../labels/use-labels.js';
import type { Animator } from '../motion/animator.js';

/** Makes a move for the player. `held` is true for the repeats of a held key. */
export type Play = (direction: Direction, held?: boolean) => void;

export type RenderTile = (tile: Tile) => ReactNode;

/** What every part inside one root shares. */
export interface FrameSettings extends Language {
  readonly root: RefObject<HTMLElement | null>;
  readonly animator: Animator;
  readonly animationDuration: number;
  readonly renderTile: RenderTile | undefined;
  readonly paused: boolean;
  readonly play: Play;
}

export const FrameContext = createContext<FrameSettings | null>(null);

/** What a root provides. `user` names the part that asks, for the error when there is no root. */
export function useProvided<Value>(context: Context<Value | null>, user: string): Value {
  const value = useContext(context);
  if (!value) throw new Error(`${user} must be used inside GameRoot or Game2048`);
  return value;
}

export function useFrame(user = 'A part'): FrameSettings {
  return useProvided(FrameContext, user);
}
