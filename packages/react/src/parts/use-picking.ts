import type { Game, PowerUp, Tile } from '@2048/core';
import { useEffect, useState } from 'react';
import { moveCursor } from '../input/cursor.js';
import { focus, hasFocus } from '../input/focus.js';
import { belongsToHost } from '../input/host.js';
import { commandOfKey } from '../input/keys.js';
import { powerUpLabels } from '../labels/parts.js';
import type { GameStore } from '../store/state.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import { useBeforePaint, useLatest } from '../view/hooks.js';

/** A power-up that the player has chosen in one game, and the first tile of a swap. */
interface Choice {
  readonly game: Game;
  readonly powerUp: PowerUp;
  readonly picked?: number;
  readonly cancelled?: boolean;
}

interface Picker {
  readonly choice: Choice | undefined;
  /** The player has just backed out. */
  readonly cancelled: boolean;
  readonly toggle: (powerUp: PowerUp) => void;
}

/** Has the player pick a power-up's tiles on the board, and plays it. Any change to the game ends it. */
export function usePicking(store: GameStore, game: Game): Picker {
  const { root, keys, paused, picking, setPicking } = useFrame();
  const latestKeys = useLatest(keys);
  const say = useLabels(powerUpLabels);
  const [latest, setChoice] = useState<Choice>();
  if (latest && (latest.game !== game || paused)) setChoice(undefined);
  const choice = latest?.cancelled ? undefined : latest;
  const label = choice && say(choice.powerUp === 'swap' ? 'pickSwap' : 'pickRemove');

  useBeforePaint(() => {
    const element = root.current;
    if (!choice || !element) return undefined;
    const { powerUp, picked } = choice;

    const onPress = (cell: number, tile: Tile | null): void => {
      const { swap, remove } = store.getState();
      if (!tile) return;
      if (powerUp === 'remove') remove(cell);
      else if (cell === picked) setChoice({ ...choice, picked: undefined });
      // If the swap is refused, the two have the same value, and this tile becomes the first pick.
      else if (picked === undefined || !swap(picked, cell)) setChoice({ ...choice, picked: cell });
    };

    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || (!hasFocus(element) && belongsToHost(event, element))) return;
      // Or a dialog around the game would close too.
      event.preventDefault();
      setChoice({ ...choice, cancelled: true });
    };

    const first = choice.game.state.cells.findIndex(Boolean);
    setPicking({
      onPress,
      picked,
      first,
      'aria-label': label,
      // The player's own move keys steer the cursor, as the arrows always do.
      onKeyDown(event) {
        const command = commandOfKey(event.nativeEvent, latestKeys.current);
        if (moveCursor(element, command)) event.preventDefault();
      },
    });
    element.ownerDocument.addEventListener('keydown', onKey, true);
    return () => {
      setPicking(undefined);
      element.ownerDocument.removeEventListener('keydown', onKey, true);
    };
  }, [choice, label, store, root, latestKeys, setPicking]);

  // Focus returns to the button once the cell buttons are gone, since it may lie in a hidden overlay.
  const returnTo = latest?.cancelled && !picking && latest.powerUp;
  useEffect(() => {
    if (!returnTo || !hasFocus(root.current)) return;
    focus(root.current?.querySelector<HTMLElement>(`[data-power-up=${returnTo}]`));
  }, [returnTo, root]);

  return {
    choice,
    cancelled: !!latest?.cancelled,
    toggle: (powerUp) => setChoice({ game, powerUp, cancelled: choice?.powerUp === powerUp }),
  };
}
