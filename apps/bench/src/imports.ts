import { importGame } from '@2048/core';
import { atMost, report } from './report.js';
import { inTurns, median, spread } from './samples.js';

const SENTENCES = {
  prose: 'It was the best game that I had played, and I told everyone about it at length.\n',
  'prose with figures': 'After 312 moves (or so), I told everyone that I knew: look at this one!\n',
};

/** The processor time that it takes to refuse so many characters of one sentence. */
function refusalTime(sentence: string, length: number): number {
  const text = sentence.repeat(length / sentence.length);
  const start = process.cpuUsage();
  const result = importGame(text, { seed: 1 });
  const { user, system } = process.cpuUsage(start);
  if (result.ok || result.error.code !== 'no-board') throw new Error('The prose was misread');
  return (user + system) / 1000;
}

export async function benchImports(): Promise<void> {
  for (const [kind, sentence] of Object.entries(SENTENCES)) {
    const { first, ratios } = await inTurns(
      7,
      () => refusalTime(sentence, 1_000_000),
      () => refusalTime(sentence, 250_000),
    );
    report(`Refusing 1 MB of ${kind}`, spread(first, ' ms', 0), atMost(median(first), 200, ' ms'));
    report('  against a quarter of it', spread(ratios, '×'));
  }
}
