import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { FLOORS } from './floors.js';
import { usesInScript } from './in-scripts.js';
import { usesInStyles } from './in-styles.js';
import { lacking, type Use } from './support.js';

function tooNew(uses: Use[]): string[] {
  return uses
    .filter((use) => lacking(use, FLOORS['packages/react']).length > 0)
    .map(({ line, feature }) => `${line} ${feature.split('.').at(-1)}`);
}

test('finds what is too new in a script, unless the script tests for it', () => {
  const text = `/(?<=a)b/.test('');
    [1].toReversed().at(0);
    Object.groupBy([1], String);
    new CompressionStream('gzip');
    document.body.checkVisibility();
    document.adoptedStyleSheets = [];
    URL.canParse('');
    new Set([1]).union(new Set());
    navigator.vibrate?.(1);
    if ('requestIdleCallback' in window) requestIdleCallback(() => {});
    const own = { union() {} }; own.union();
    let typeAlone: CompressionStream;`;
  const options = { target: ts.ScriptTarget.ESNext, types: [] };
  const file = ts.createSourceFile('a.ts', text, options.target, true);
  const host = ts.createCompilerHost(options);
  const program = ts.createProgram(['a.ts'], options, {
    ...host,
    getSourceFile: (name, version) => (name === 'a.ts' ? file : host.getSourceFile(name, version)),
  });

  expect(tooNew(usesInScript(file, program))).toEqual([
    '1 lookbehind_assertion',
    '3 groupBy',
    '4 CompressionStream',
    '5 checkVisibility',
    '6 adoptedStyleSheets',
    '7 canParse_static',
    '8 union',
  ]);
});

test('finds what is too new in a style sheet, unless it has a fallback', () => {
  const text = `a:has(b) { width: 1cqw }
    a { color: light-dark(red, blue) }
    a { height: 2lh; & b { top: 0 } }
    a { grid-template-rows: subgrid }
    @media (width > 1px) { a { user-select: none } }
    a { -webkit-user-select: none; user-select: none }
    a { width: 1px; width: round(1px, 1px) }
    @supports (color: light-dark(red, red)) { a { color: light-dark(red, blue) } }`;

  expect(tooNew(usesInStyles(text))).toEqual([
    '1 has',
    '2 light-dark',
    '3 lh',
    '3 nesting',
    '4 subgrid',
    '5 range_syntax',
    '5 user-select',
  ]);
});

test('the docs state each floor', () => {
  const read = (page: string): string =>
    readFileSync(join(import.meta.dirname, '../..', page), 'utf8');
  for (const { chrome, firefox, safari } of Object.values(FLOORS)) {
    expect(read('docs/install.md')).toMatch(
      new RegExp(`${chrome} +\\| ${firefox} +\\| ${safari} `),
    );
  }
  const { chrome, firefox, safari } = FLOORS['packages/react'];
  expect(read('README.md').replaceAll(/\s+/g, ' ')).toContain(
    `Chrome ${chrome}, Firefox ${firefox} and Safari ${safari}`,
  );
});
