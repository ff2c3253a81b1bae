// Usage: tsx packages/solver/tuner/tune.ts 3x3 | 3x4 | 4x4
import { writeFileSync } from 'node:fs';
import { LINE_WEIGHTS, type LineWeights } from '../src/search/weights/lines.js';
import { climb } from './climb.js';
import { learn, type Training } from './learn.js';
import { playWith } from './play.js';
import { writeWeights } from './write-weights.js';

/** Round numbers that know nothing of walls or corners. */
const PLAIN_WEIGHTS: LineWeights = {
  empty: 1000,
  edgeMerge: 1000,
  innerMerge: 1000,
  edgeDisorder: 100,
  innerDisorder: 100,
  cornerMass: 100,
  sideMass: 100,
  innerMass: 100,
  loss: 1000,
  heightCurve: 2.5,
  mergeCurve: 0.5,
};

function tuneNetwork(training: Training): void {
  const name = `3x${training.width}`;
  const file = new URL(`../src/search/weights/${name}.ts`, import.meta.url);
  const text = writeWeights(learn(training)).replaceAll('\\', '\\\\');
  writeFileSync(
    file,
    `// Written by \`tuner/tune.ts ${name}\`.\nconst weights: string =\n  '${text}';\nexport default weights;\n`,
  );
  console.log(`Wrote ${file.pathname}`);
}

/** The mean score at depth 1, and its standard error. */
function meanScore(weights: LineWeights, name: string, games: number): [number, number] {
  const scores = playWith(
    weights,
    1,
    Array.from({ length: games }, (_, game) => `tune-${name}-${game}`),
  );
  const mean = scores.reduce((sum, score) => sum + score) / games;
  const squares = scores.reduce((sum, score) => sum + (score - mean) ** 2, 0);
  return [Math.round(mean), Math.round(Math.sqrt(squares / games / (games - 1)))];
}

/** Only prints its weights: a depth-1 trial is too little to replace the shipped ones by. */
function tuneLines(): void {
  const measure = (weights: LineWeights, pair: number): number =>
    meanScore(weights, `${pair}`, 4)[0];
  const tuned = climb({ start: PLAIN_WEIGHTS, pairs: 300, rate: 0.3, measure });
  console.log(tuned);
  for (const [name, weights] of Object.entries({
    plain: PLAIN_WEIGHTS,
    tuned,
    shipped: LINE_WEIGHTS,
  })) {
    console.log(`${name}: ${meanScore(weights, 'check', 150).join(' ± ')} at depth 1`);
  }
}

const TUNERS = new Map<string | undefined, () => void>([
  ['3x3', () => tuneNetwork({ width: 3, moves: 100e6, latestStart: 450 })],
  ['3x4', () => tuneNetwork({ width: 4, moves: 500e6, latestStart: 2400 })],
  ['4x4', tuneLines],
]);

const tune = TUNERS.get(process.argv[2]);
if (tune) tune();
else {
  console.error(`Name a board to tune for: ${[...TUNERS.keys()].join(', ')}.`);
  process.exitCode = 2;
}
