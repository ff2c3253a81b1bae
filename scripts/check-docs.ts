// Type-checks every `ts` and `tsx` block in the docs against the built packages.
// Each block is a complete module: it imports what it uses, and declares the rest.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { faultsIn, findExamples } from './doc-examples.js';

const ROOT = join(import.meta.dirname, '..');
const PAGES = ['README.md', 'docs/*.md', 'packages/*/README.md', 'stories/**/*.mdx'];

const examples = ts.sys
  .readDirectory(ROOT, undefined, undefined, PAGES)
  .flatMap((path) => findExamples(relative(ROOT, path), readFileSync(path, 'utf8')));
const faults = examples.length > 0 ? faultsIn(examples) : [`No example in ${PAGES.join(', ')}`];

for (const fault of faults) console.error(fault);
console.log(`${examples.length} examples checked, ${faults.length} faults`);
process.exitCode = faults.length > 0 ? 1 : 0;
