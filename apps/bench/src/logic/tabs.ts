import { serializeGame } from '@2048/core';
import { createGameStore, type GameStore } from '@2048/react';
import { atMost, report } from '../report.js';
import { inTurns, median, millisecondsOf, spread } from '../samples.js';
import { CIRCLE, longGame } from './long-game.js';

const SAVES_A_ROUND = 100;

/** Two tabs on one game. The result plays in one, and gives the time that the other takes to follow a save. */
function twoTabs(moves: number): () => number {
  const game = longGame(moves, { target: 2 ** 40 });
  const written = new Map([['game', serializeGame(game)]]);
  let heard = new Map(written);
  const open = (entries: () => Map<string, string>): GameStore =>
    createGameStore({
      storageKey: 'game',
      rules: game.state.rules,
      storage: {
        getItem: (key) => entries().get(key) ?? null,
        setItem: (key, text) => void entries().set(key, Buffer.from(text).toString()),
      },
    });
  const [playing, idle] = [open(() => written), open(() => heard)];

  return () => {
    // All the play comes first, so that its garbage is not charged to a tab that has a process of its own.
    const saves = Array.from({ length: SAVES_A_ROUND }, () => {
      for (const direction of CIRCLE) playing.getState().move(direction);
      playing.getState().flush();
      return new Map(written);
    });
    const ms = millisecondsOf(() => {
      for (heard of saves) idle.getState().refresh();
    });
    const [ours, theirs] = [idle, playing].map((tab) => tab.getState().game.state.moveCount);
    if (ours !== theirs) throw new Error('The idle tab fell behind');
    return ms / SAVES_A_ROUND;
  };
}

export async function benchTabs(): Promise<void> {
  const { first, ratios } = await inTurns(7, twoTabs(260_000), twoTabs(5000));
  report(
    'An idle tab follows a save at move 260,000, against move 5,000',
    `${spread(ratios, '×')}: ${(1000 * median(first)).toFixed(0)} µs`,
    atMost(median(ratios), 1.5, '×'),
  );
}
