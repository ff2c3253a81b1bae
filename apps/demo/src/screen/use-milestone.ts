import { largestTile } from '@2048/core';
import type { GameStore } from '@2048/react';
import { useEffect, useState } from 'react';
import { milestoneIn } from '../games/facts.js';
import { useTimeout } from '../ui/navigation/waiting.js';

const SHOWN_MS = 5000;

/** The milestone tile that the player has just made, for a few seconds, and once in a game. */
export function useMilestone(store: GameStore): number | undefined {
  const [tile, setTile] = useState<number>();
  useTimeout(tile, SHOWN_MS, () => setTile(undefined));

  useEffect(() => {
    let largestSeen = largestTile(store.getState().game.state);
    const stop = store.getState().listen((change) => {
      const { cause, after } = change;
      const made = milestoneIn(change);
      if (cause === 'restart' || cause === 'load') {
        largestSeen = largestTile(after.state);
        setTile(undefined);
      } else if (made && made > largestSeen && !after.assisted) {
        largestSeen = made;
        setTile(made);
      }
    });
    return () => {
      stop();
      setTile(undefined);
    };
  }, [store]);

  return tile;
}
