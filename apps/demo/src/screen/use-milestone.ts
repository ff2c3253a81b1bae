import { largestTile } from '@2048/core';
import type { GameStore } from '@2048/react';
import { useEffect, useState } from 'react';
import { milestoneIn } from '../games/facts.js';

const SHOWN_MS = 5000;

/** The milestone tile that the player has just made, for a few seconds, and once in a game. */
export function useMilestone(store: GameStore): number | undefined {
  const [tile, setTile] = useState<number>();

  useEffect(() => {
    let largestSeen = largestTile(store.getState().game.state);
    let timer: number | undefined;
    const stop = store.getState().listen((change) => {
      const { cause, after } = change;
      const made = milestoneIn(change);
      if (cause === 'restart' || cause === 'load') {
        largestSeen = largestTile(after.state);
        setTile(undefined);
      } else if (made && made > largestSeen && !after.assisted) {
        largestSeen = made;
        setTile(made);
        clearTimeout(timer);
        timer = window.setTimeout(() => setTile(undefined), SHOWN_MS);
      }
    });
    return () => {
      stop();
      clearTimeout(timer);
      setTile(undefined);
    };
  }, [store]);

  return tile;
}
