import type { Game } from '@2048/core';
import { createGameStore } from '@2048/react';
import { useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { useStore } from 'zustand';
import { atEnd } from '../../games/facts.js';
import { useShowGame } from '../../screen/shown-game.js';
import { keepPosition, place } from '../../ui/navigation/place.js';
import { createViewer, type Viewer } from './viewer.js';

const FRAME_MS = 16;
/** Browsers limit how often the history may be written, so a position is kept once it has settled. */
const SETTLE_MS = 150;

/** How long each move is on show. */
export function moveMsAt(speed: number): number {
  return 250 / speed;
}

/**
 * Watches a game from where the player left it, or else from `opening`, once that is known.
 * The menu acts on the whole game.
 */
export function useViewer(whole: Game, opening: number | undefined): Viewer {
  const [store] = useState(() => createGameStore({ game: atEnd(whole) }));
  const [kept] = useState(place.getState().position);
  const [viewer] = useState(() => createViewer(whole, kept));
  const viewed = useCallback(() => viewer.getState().game, [viewer]);
  useShowGame({ kind: 'review', store, viewed });
  const state = useStore(viewer);
  const { game, motion, speed, touched, advance } = state;
  const hasPlace = touched || opening !== undefined;

  useLayoutEffect(() => {
    if (opening === undefined || kept !== undefined || viewer.getState().touched) return;
    viewer.getState().goTo(opening);
    viewer.setState({ touched: false });
  }, [viewer, opening, kept]);

  useEffect(() => {
    if (motion === 'paused') return undefined;
    const moveMs = moveMsAt(motion === 'playing' ? speed : 2);
    // Faster than the screen can show, each tick skips ahead.
    const stride = Math.max(1, Math.round(FRAME_MS / moveMs));
    const timer = setInterval(() => advance(stride), moveMs * stride);
    return () => clearInterval(timer);
  }, [advance, motion, speed]);

  useEffect(() => {
    if (!hasPlace || motion === 'playing') return undefined;
    const timer = setTimeout(() => keepPosition(game.position), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [game.position, motion, hasPlace]);

  return state;
}
