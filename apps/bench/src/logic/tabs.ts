import { serializeGame } from '@2048/core';
import { createGameStore } from '@2048/react';
import { atMost, report } from '../report.js';
import { inTurns, median, millisecondsOf, spread } from '../samples.js';
import { CIRCLE, longGame } from './long-game.js';

const SAVES_A_ROUND = 100;

/** Two tabs on one game. The result plays in one, and gives the time that the other takes to follow a save. */
function twoTabs(moves: number): () => number {
  const game = longGame(moves, { target: 2 ** 40 });
  const entries = new Map([['game', serializeGame(game)]]);
  const storage = {
    getItem: (key: string) => entries.get(key) ?? null,
    setItem: (key: string, text: string) => void entries.set(key, text),
  };
  const options = { storage, storageKey: 'game', rules: game.state.rules };
  const [playing, idle] = [createGameStore(options), createGameStore(options)];

  return () => {
    let ms = 0;
    for (let saves = 0; saves < SAVES_A_ROUND; saves++) {
      for (const direction of CIRCLE) playing.getState().move(direction);
      playing.getState().connect()();
      ms += millisecondsOf(() => idle.getState().connect()());
    }
    const [ours, theirs] = [idle, playing].map((tab) => tab.getState().game.state.moveCount);
    if (ours !== theirs) throw new Error('The idle tab fell behind');
    return ms / SAVES_A_ROUND;
  };
}

/** Connecting a store reads storage, and disconnecting it saves. Both need a window to listen to. */
export async function benchTabs(): Promise<void> {
  Object.assign(globalThis, { window: new EventTarget() });
  try {
    const { first, ratios } = await inTurns(7, twoTabs(260_000), twoTabs(5000));
    report(
      'An idle tab follows a save at move 260,000, against move 5,000',
      `${spread(ratios, '×')}: ${(1000 * median(first)).toFixed(0)} µs`,
      atMost(median(ratios), 1.5, '×'),
    );
  } finally {
    Reflect.deleteProperty(globalThis, 'window');
  }
}
