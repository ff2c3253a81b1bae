import type { GameState, Move } from '@2048/core';
import { useEffect, useRef, type ReactElement } from 'react';
import { gameLabels } from '../labels/game.js';
import { coordinates, type Cause } from '../motion/scene.js';
import { useLabels, useTileName } from './frame-context.js';

/** Changes closer together than this are passed over, so that speech never queues up. */
const PAUSE_MS = 250;

type Announce = (before: GameState, cause: Cause, after: GameState) => void;

/** A live region, and the function that tells a screen reader what a change did. */
export function useAnnouncer(): [region: ReactElement, announce: Announce] {
  const say = useLabels(gameLabels);
  const nameOf = useTileName();
  const region = useRef<HTMLDivElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  // A win is still told when the change that brought it is passed over.
  const untoldWin = useRef(false);
  useEffect(() => () => clearTimeout(timer.current), []);

  function describeMove({ direction, merges, spawn }: Move, cols: number): (string | false)[] {
    const values = merges.map(({ tile }) => nameOf(tile.value)).join(', ');
    const [row, col] = coordinates(spawn.cell, cols);
    return [
      say('moved', { direction: say(direction) }),
      values && say('merged', { values }),
      say('spawned', { value: nameOf(spawn.tile.value), row: row + 1, col: col + 1 }),
    ];
  }

  function describe(cause: Cause, { lastMove, rules, score, over }: GameState): string {
    if (cause === 'restart') return say('started');
    if (cause === 'load' || cause === 'seek') return '';
    const moved = (cause === 'move' || cause === 'redo') && lastMove;
    const sentences = [
      ...(moved ? describeMove(moved, rules.cols) : []),
      cause === 'undo' && say('undone'),
      cause === 'swap' && say('swapped'),
      cause === 'remove' && say('removed'),
      say('scored', { score }),
      untoldWin.current && say('won'),
      over && say('over'),
    ];
    return sentences.filter(Boolean).join(' ');
  }

  const announce: Announce = (before, cause, after) => {
    if (after === before) return;
    untoldWin.current = after.won && (untoldWin.current || (cause === 'move' && !before.won));
    clearTimeout(timer.current);
    timer.current = setTimeout(() => {
      if (region.current) region.current.textContent = describe(cause, after);
      untoldWin.current = false;
    }, PAUSE_MS);
  };

  const element = <div ref={region} className="g2048-spoken" aria-live="polite" aria-atomic />;
  return [element, announce];
}
