import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { examplesInDocs } from '../../scripts/doc-examples.js';
import { CHECKOUT, run, tool } from './command.js';

const RECIPES = join(CHECKOUT, 'stories/recipes');

/** The files that a reader would copy: those that a recipe's page lists. */
function recipeFiles(): string[] {
  return ts.sys.readDirectory(RECIPES, ['.mdx']).flatMap((page) => {
    const listed = readFileSync(page, 'utf8').matchAll(/'(\S+)\?raw'/g);
    return [...listed].map(([, file = '']) => join(dirname(page), file));
  });
}

/** Writes each example of the docs and each recipe into a site's folder, and compiles them there. */
export async function buildExamples(folder: string): Promise<void> {
  mkdirSync(join(folder, 'docs'), { recursive: true });
  for (const { page, line, extension, code } of examplesInDocs()) {
    writeFileSync(join(folder, 'docs', `${page.replaceAll('/', '-')}-${line}.${extension}`), code);
  }
  for (const file of recipeFiles()) cpSync(file, join(folder, 'recipes', relative(RECIPES, file)));

  const environment = ['--typeRoots', join(CHECKOUT, 'node_modules/@types'), '--types', 'node'];
  await run(folder, [tool('tsc'), ...environment]);
  await run(folder, [tool('vite'), 'build']);
}
