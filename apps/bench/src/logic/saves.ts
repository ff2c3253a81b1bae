import { parseGame, serializeGame, type Rules } from '@2048/core';
import { atMost, report } from '../report.js';
import { inTurns, median, millisecondsOf, spread } from '../samples.js';
import { KINDS, longGame } from './long-game.js';

function loadTime(text: string): number {
  return millisecondsOf(() => {
    if (!parseGame(text).ok) throw new Error('The save was refused');
  });
}

async function benchKind(rules: Partial<Rules>): Promise<void> {
  const game = longGame(50_000, rules);
  const [short, long] = [serializeGame(game), serializeGame(longGame(200_000, rules))];
  const { second: loads, ratios } = await inTurns(
    7,
    () => loadTime(long),
    () => loadTime(short),
  );
  const writes = loads.map(() => millisecondsOf(() => serializeGame(game)));

  report(
    'Save of 50,000 moves',
    `${short.length.toLocaleString('en')} B`,
    atMost(short.length, 25_000, ' B'),
  );
  report('  to load', spread(loads, ' ms', 0), atMost(median(loads), 100, ' ms'));
  report('  to write', spread(writes, ' ms', 1));
  report('Save of 200,000 moves, against that', `${(long.length / short.length).toFixed(2)}×`);
  report('  to load', spread(ratios, '×'));
}

export async function benchSaves(): Promise<void> {
  for (const [kind, rules] of Object.entries(KINDS)) {
    console.log(`A ${kind}:`);
    await benchKind(rules);
  }
}
