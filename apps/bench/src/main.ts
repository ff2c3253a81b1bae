// Usage: npm run bench [-- name...]
import { cpus } from 'node:os';
import { benchArchive } from './archive.js';
import { benchLeaks, benchMainThread, benchResponse } from './browser/index.js';
import { benchImports } from './imports.js';
import { benchHistory } from './logic/history.js';
import { benchSaves } from './logic/saves.js';
import { benchStep } from './logic/step.js';
import { benchTabs } from './logic/tabs.js';
import { benchSize } from './size.js';
import { benchBands } from './solver/bands.js';
import { benchGrades } from './solver/grades.js';
import { benchReview } from './solver/review.js';
import { benchSolver, benchStrength } from './solver/strength.js';
import { benchTurningPoints } from './solver/turning-points.js';

const BENCHMARKS = new Map<string, () => Promise<void>>([
  ['step', benchStep],
  ['history', benchHistory],
  ['saves', benchSaves],
  ['imports', benchImports],
  ['tabs', benchTabs],
  ['size', benchSize],
  ['main-thread', benchMainThread],
  ['response', benchResponse],
  ['leaks', benchLeaks],
  ['review', benchReview],
  ['archive', benchArchive],
  ['turning-points', benchTurningPoints],
  ['bands', benchBands],
  ['grades', benchGrades],
  ['solver', benchSolver],
  ['solver-3x3', () => benchStrength('3x3')],
  ['solver-3x4', () => benchStrength('3x4')],
]);
const ON_REQUEST = [
  'archive',
  'turning-points',
  'bands',
  'grades',
  'solver',
  'solver-3x3',
  'solver-3x4',
];

const names = [...BENCHMARKS.keys()];
const asked = process.argv.slice(2).filter((name) => name !== '--');
const unknown = asked.find((name) => !BENCHMARKS.has(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}. Median (least–most).`,
);
for (const name of asked.length > 0 ? asked : names.filter((each) => !ON_REQUEST.includes(each))) {
  console.log(`\n# ${name}`);
  await BENCHMARKS.get(name)?.();
}
