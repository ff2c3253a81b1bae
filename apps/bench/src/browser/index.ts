import { atMost, report } from '../report.js';
import { inTurns, median, spread } from '../samples.js';
import { openLab, type Lab, type Tab } from './lab.js';
import { census, latencyMs, mainThreadMs } from './measures.js';

async function compare(
  lab: Lab,
  what: string,
  rounds: number,
  measure: (tab: Tab) => Promise<number>,
  bar?: number,
): Promise<void> {
  const { first, second, ratios } = await inTurns(
    rounds,
    () => lab.visit('ours', measure),
    () => lab.visit('original', measure),
  );
  report(
    `${what}, against the original`,
    spread(ratios, '×'),
    bar ? atMost(median(ratios), bar, '×') : undefined,
  );
  report('  ours', spread(first, ' ms'));
  report('  the original', spread(second, ' ms'));
}

async function slowLargeBoard(tab: Tab): Promise<void> {
  // An empty board would be too easy.
  await tab.press(300, 0);
  await tab.devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  report(
    '10×10 at 4× CPU slowdown: main thread for a move',
    `${(await mainThreadMs(tab)).toFixed(1)} ms`,
  );
  report('  key to first changed frame', `${(await latencyMs(tab)).toFixed(1)} ms`);
}

async function longPlay(tab: Tab): Promise<void> {
  await tab.press(200, 0);
  const before = await census(tab);
  let moves = 0;
  while (moves < 5000) moves += await tab.press(5000 - moves, 0);
  const after = await census(tab);

  console.log('10×10, before and after 5,000 more moves');
  for (const name of ['other nodes', 'listeners', 'animations'] as const) {
    // The float of the last move's points, and the announcement, may or may not be there.
    report(
      `  ${name}`,
      `${before[name]} → ${after[name]}`,
      atMost(after[name] - before[name], 5, ' more'),
    );
  }
}

function inLab(work: (lab: Lab) => Promise<void>): () => Promise<void> {
  return async () => {
    const lab = await openLab();
    try {
      await work(lab);
    } finally {
      await lab.close();
    }
  };
}

export const benchMainThread = inLab((lab) =>
  compare(lab, 'Main thread for a move', 5, mainThreadMs, 0.8),
);

export const benchResponse = inLab(async (lab) => {
  await compare(lab, 'Key to first changed frame', 3, latencyMs);
  await lab.visit('ours 10×10', slowLargeBoard);
});

export const benchLeaks = inLab((lab) => lab.visit('ours 10×10', longPlay));
