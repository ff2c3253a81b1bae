import { NEVER_UP } from '../../site/games.js';
import { atMost, report } from '../report.js';
import { median, spread } from '../samples.js';
import { openLab, type Lab, type Subject, type Tab } from './lab.js';
import { census, countTiles, firstMovesMs, latencyMs, mainThreadMs } from './measures.js';

const LARGE: Subject = { site: 'ours', game: 'large' };

interface Contender extends Subject {
  readonly name: string;
  readonly measure: (tab: Tab) => Promise<number>;
  /** The most that it may take, as a multiple of the original's time. */
  readonly bar?: number;
}

/** Each round measures all, in the reverse of the last one's order, with the original in the middle. */
async function compare(
  lab: Lab,
  rounds: number,
  measureOriginal: Contender['measure'],
  contenders: readonly Contender[],
): Promise<void> {
  const original: Contender = { name: 'The original', site: 'original', measure: measureOriginal };
  const order = contenders.toSpliced(Math.floor(contenders.length / 2), 0, original);
  const times = new Map(order.map((each): [Contender, number[]] => [each, []]));
  for (let round = 0; round < rounds; round++) {
    for (const each of order) times.get(each)?.push(await lab.visit(each, each.measure));
    order.reverse();
  }

  const originals = times.get(original) ?? [];
  report("  the original's 4×4", spread(originals, ' ms'));
  for (const each of contenders) {
    const own = times.get(each) ?? [];
    const ratios = own.map((time, round) => time / (originals[round] ?? NaN));
    report(
      `  ${each.name}`,
      `${spread(ratios, '×')}: ${median(own).toFixed(1)} ms`,
      each.bar ? atMost(median(ratios), each.bar, '×') : undefined,
    );
  }
}

async function withFiftyTiles(tab: Tab): Promise<number> {
  const time = await mainThreadMs(tab);
  const tiles = await countTiles(tab);
  if (tiles < 50) throw new Error(`The crowded board was left with only ${tiles} tiles`);
  return time;
}

async function withClockRunning(tab: Tab): Promise<number> {
  const clock = tab.page.locator('[data-part=timer]');
  const before = await clock.allTextContents();
  const time = await mainThreadMs(tab);
  if (String(await clock.allTextContents()) === String(before))
    report("  the demo's clock", 'stood still', { holds: false, text: 'running' });
  return time;
}

async function slowLargeBoard(tab: Tab): Promise<void> {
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
  while (moves < 2000) moves += await tab.press(2000 - moves, 0);
  const after = await census(tab);

  console.log('10×10, before and after 2,000 more moves');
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

export const benchMainThread = inLab(async (lab) => {
  console.log('Main thread for each of the first 24 moves, against the original');
  await compare(lab, 3, firstMovesMs, [
    { name: '4×4', site: 'ours', measure: firstMovesMs, bar: 0.6 },
    { name: '10×10, taken up 1,500 moves in', ...LARGE, measure: firstMovesMs, bar: 0.9 },
  ]);

  console.log('Main thread for a move, against the original');
  await compare(lab, 3, mainThreadMs, [
    { name: "the demo's 4×4, with its clock running", site: 'demo', measure: withClockRunning },
    {
      name: 'the same with no archive',
      site: 'demo',
      blocksArchive: true,
      measure: withClockRunning,
    },
    { name: '4×4', site: 'ours', measure: mainThreadMs, bar: 0.6 },
    { name: '10×10, 1,500 moves in', ...LARGE, measure: mainThreadMs, bar: 0.9 },
    {
      name: 'the same with 50 tiles or more, kept to one edge',
      site: 'ours',
      game: 'crowded',
      directions: NEVER_UP,
      measure: withFiftyTiles,
      bar: 0.9,
    },
    {
      name: '10×10 with 50 tiles or more, all sliding',
      site: 'ours',
      game: 'scattered',
      measure: withFiftyTiles,
    },
  ]);
});

export const benchResponse = inLab(async (lab) => {
  console.log('Key to first changed frame, against the original');
  await compare(lab, 3, latencyMs, [{ name: '4×4', site: 'ours', measure: latencyMs, bar: 1 }]);
  await lab.visit(LARGE, slowLargeBoard);
});

export const benchLeaks = inLab((lab) => lab.visit(LARGE, longPlay));
