// Fails if a script or a style sheet needs a newer browser than its folder's floor.
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { ENHANCEMENTS, FLOORS, REWRITTEN_IN_DEMO } from './floor/floors.js';
import { usesInScript } from './floor/in-scripts.js';
import { usesInStyles } from './floor/in-styles.js';
import { lacking, type Use } from './floor/support.js';

const ROOT = join(import.meta.dirname, '..');

const files = Object.entries(FLOORS).flatMap(([folder, floor]) =>
  ts.sys
    .readDirectory(join(ROOT, folder, 'src'), ['.ts', '.tsx', '.css'], ['**/*.test.*'])
    .map((path) => ({ path, floor, folder })),
);

const program = ts.createProgram(
  files.map(({ path }) => path).filter((path) => !path.endsWith('.css')),
  {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    jsx: ts.JsxEmit.ReactJSX,
    types: [],
    paths: { '@2048/*': [join(ROOT, 'packages/*/src/index.ts')] },
  },
);

function usesIn(path: string): Use[] {
  const script = program.getSourceFile(path);
  return script ? usesInScript(script, program) : usesInStyles(readFileSync(path, 'utf8'));
}

const faults = files.flatMap(({ path, floor, folder }) =>
  usesIn(path).flatMap((use) => {
    const browsers = lacking(use, floor);
    const allowed = [...ENHANCEMENTS, ...(folder === 'apps/demo' ? REWRITTEN_IN_DEMO : [])];
    const excused = allowed.some((name) => `${use.feature}.`.startsWith(`css.${name}.`));
    if (browsers.length === 0 || excused) return [];
    return `${relative(ROOT, path)}:${use.line}: ${use.feature} is not in ${browsers.join(', ')}`;
  }),
);

for (const fault of faults) console.error(fault);
console.log(`${files.length} files checked against the browser floor, ${faults.length} faults`);
process.exitCode = faults.length > 0 ? 1 : 0;
