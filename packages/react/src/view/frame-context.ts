import type { Tile } from '@2048/core';
import { createContext, useContext, type Context, type RefObject } from 'react';
import type { Command, Keys } from '../input/keys.js';
import { fill, type Values } from '../labels/fill.js';
import type { LabelName, Labels } from '../labels/labels.js';
import type { DivProps } from './props.js';
import { digitsOf, type RenderTile } from './TileView.js';

/** Does what the player asked for. `held` is true for the repeats of a held key. */
export type Play = (command: Command, held?: boolean) => void;

export type TileName = (value: number) => string | undefined;
export type CellPress = (cell: number, tile: Tile | null) => void;

/** A request that the player pick a cell. The div's props go to the layer of cell buttons. */
export interface Picking extends DivProps {
  onPress: CellPress;
  /** The cell where the keyboard begins. */
  first?: number;
  /** A cell that has been picked already. */
  picked?: number;
}

/** What every part inside one root shares. */
export interface FrameSettings {
  readonly root: RefObject<HTMLElement | null>;
  readonly labels: Partial<Labels> | undefined;
  readonly keys: Keys | undefined;
  /** What numbers follow. Undefined is the browser's own. */
  readonly locale: string | undefined;
  readonly animationDuration: number;
  readonly renderTile: RenderTile | undefined;
  readonly tileName: TileName | undefined;
  readonly onCellPress: CellPress | undefined;
  /** The board is only to be looked at. */
  readonly readOnly: boolean;
  readonly paused: boolean;
  /** The player can move the tiles now. */
  readonly playable: boolean;
  readonly play: Play;
  /** What each command other than a move does. See `useCommand`. */
  readonly actions: Map<Command, () => void>;
  /** While there is one, tiles do not move and an overlay gives way. */
  readonly picking: Picking | undefined;
  readonly setPicking: (picking: Picking | undefined) => void;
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

/** Gives the host's label of a name, or else the English one, with its placeholders filled in. */
export function useLabels<Name extends LabelName>(
  english: Record<Name, string>,
): (name: Name, values?: Values) => string {
  const { labels, locale } = useFrame();
  return (name, values = {}) => fill(labels?.[name] ?? english[name], values, locale);
}

/** What a screen reader calls a tile. */
export function useTileName(): (value: number) => string {
  const { tileName } = useFrame();
  return (value) => tileName?.(value) ?? digitsOf(value);
}
