import { reduce, type Game, type Rules } from '@2048/core';
import { atMost, report } from '../report.js';
import { inTurns, median, millisecondsOf, spread } from '../samples.js';
import { KINDS, longGame, playOn } from './long-game.js';

/** What an action costs depends on the distance to a checkpoint, so each is timed over a stretch. */
const STRETCH = 256;

const ACTIONS: Record<string, (game: Game) => unknown> = {
  move: (game) => playOn(game, STRETCH),
  undo: (game) =>
    Array.from({ length: STRETCH }).reduce<Game>((at) => reduce(at, { type: 'undo' }), game),
  seek: (game) =>
    Array.from({ length: STRETCH }, (_, back) =>
      reduce(game, { type: 'seek', to: game.length - back }),
    ),
};

function heapUsed(): number {
  if (!globalThis.gc) throw new Error('Run Node with --expose-gc');
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

function megabytesHeld(rules: Partial<Rules>, seed: number): number {
  const before = heapUsed();
  const game = longGame(50_000, rules, seed);
  const after = heapUsed();
  // Reading the game here keeps it alive through the second measurement.
  return game.length > 0 ? (after - before) / 1e6 : NaN;
}

async function benchKind(rules: Partial<Rules>): Promise<void> {
  const [late, early] = [longGame(50_000, rules), longGame(500, rules)];
  for (const [name, act] of Object.entries(ACTIONS)) {
    const repeats = name === 'move' ? 100 : 4;
    const microseconds = (game: Game) => (): number =>
      (millisecondsOf(() => Array.from({ length: repeats }, () => void act(game))) * 1000) /
      repeats /
      STRETCH;
    const { first, ratios } = await inTurns(15, microseconds(late), microseconds(early));
    report(
      `One ${name} at move 50,000, against move 500`,
      spread(ratios, '×'),
      atMost(median(ratios), 1.5, '×'),
    );
    report('  at move 50,000', spread(first, ' µs', 1));
  }

  const held = [1, 2, 3, 4, 5].map((seed) => megabytesHeld(rules, seed));
  report('Heap held by 50,000 moves', spread(held, ' MB'), atMost(median(held), 4, ' MB'));
}

export async function benchHistory(): Promise<void> {
  for (const [kind, rules] of Object.entries(KINDS)) {
    console.log(`A ${kind}:`);
    await benchKind(rules);
  }
}
