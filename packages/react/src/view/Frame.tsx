import type { Direction, Status } from '@2048/core';
import {
  useRef,
  useState,
  useSyncExternalStore,
  type ForwardedRef,
  type ReactElement,
} from 'react';
import type { Command, Keys } from '../input/keys.js';
import type { Labels } from '../labels/labels.js';
import { flourish } from '../motion/animator.js';
import { nudge } from '../motion/keyframes.js';
import { FrameContext, type CellPress, type Picking, type TileName } from './frame-context.js';
import { useForwardedRef } from './hooks.js';
import { chain, classNames, type DivProps } from './props.js';
import type { RenderTile } from './TileView.js';
import { useKeys, type Keyboard } from './use-input.js';

/** `auto` follows the host page's `color-scheme`. */
export type Theme = 'auto' | 'light' | 'dark' | 'classic' | 'mint' | 'console';

/** How a game looks and listens, with or without a store. */
export interface ViewProps extends DivProps {
  /** Default `auto`, which follows the host page's `color-scheme`. */
  theme?: Theme;
  /** Replaces any of the English strings. */
  labels?: Partial<Labels>;
  /** Where arrows and WASD are heard: with `focus` in the game (default), on the whole `page`, or `off`. */
  keyboard?: Keyboard;
  /** Replaces the keys of the commands that it names. `extraKeys` is a ready set. */
  keys?: Keys;
  /** How long a slide takes, in milliseconds. Default 100; 0 turns animation off. */
  animationDuration?: number;
  /** Draws a tile's face in place of its number. Screen readers get the number, or `tileName`. */
  renderTile?: RenderTile;
  /** What a screen reader calls a tile of this value. Return nothing to keep the number. */
  tileName?: TileName;
  /** Makes each cell pressable, by touch, mouse and keyboard. `cell` is `row * cols + col`. */
  onCellPress?: CellPress;
  /** Stops keys, swipes, buttons, autoplay and the clock. The store's own methods still work. */
  paused?: boolean;
}

interface FrameProps extends ViewProps {
  rootRef: ForwardedRef<HTMLDivElement>;
  status: Status;
  /** Tries a move, and returns false if it is blocked. Without it the game is read-only. */
  attempt?: (direction: Direction) => boolean;
}

const subscribeToNothing = () => (): void => {};

/**
 * The locale for numbers. If none is given it is English on the server and during hydration, so that
 * the two agree, and after that the browser's own.
 */
function useNumberLocale(locale: string | undefined): string | undefined {
  return useSyncExternalStore(
    subscribeToNothing,
    () => locale,
    () => locale ?? 'en',
  );
}

/** The root element: theme, keys, and the settings that the parts inside it share. */
export function Frame({
  rootRef,
  status,
  attempt,
  theme = 'auto',
  labels,
  keyboard = 'focus',
  keys,
  animationDuration = 100,
  renderTile,
  tileName,
  onCellPress,
  paused = false,
  ...props
}: FrameProps): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useForwardedRef(rootRef, root);
  const locale = useNumberLocale(labels?.locale);
  const [actions] = useState(() => new Map<Command, () => void>());
  const [picking, setPicking] = useState<Picking>();
  const readOnly = !attempt;

  function play(command: Command, held?: boolean): void {
    if (paused || picking) return;
    // A command that has been left with no keys is off for a gamepad too.
    const act = keys?.[command]?.length === 0 ? undefined : actions.get(command);
    if (command === 'undo' || command === 'redo') act?.();
    else if (command === 'newGame' || command === 'hint') {
      if (!held) act?.();
    } else if (attempt?.(command) === false && !held) {
      flourish(root.current?.querySelector('.g2048-tiles'), nudge(command), animationDuration);
    }
  }

  const onKey = useKeys(root, readOnly || paused ? 'off' : keyboard, keys, play);
  const playable = status === 'playing' && !readOnly && !paused && !picking;
  const settings = {
    root,
    labels,
    keys,
    locale,
    animationDuration,
    renderTile,
    tileName,
    onCellPress,
    readOnly,
    paused,
    playable,
    play,
    actions,
    picking,
    setPicking,
  };

  return (
    <FrameContext.Provider value={settings}>
      {/* oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- keys bubble up from the board and buttons */}
      <div
        lang={labels?.locale}
        // A click anywhere in the game gives it the keys, in Safari too, where buttons take no focus.
        tabIndex={readOnly ? undefined : -1}
        {...props}
        ref={root}
        className={classNames('g2048', props.className)}
        data-part="root"
        data-status={status}
        data-paused={paused ? '' : undefined}
        data-theme={theme}
        onKeyDown={chain(props.onKeyDown, (event) => onKey(event.nativeEvent))}
      />
    </FrameContext.Provider>
  );
}
