// Compares what hosts can rely on with scripts/surface.txt: each entry's exports, the types that they
// reach, data attributes and CSS variables. After an addition, run it with --update.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ATTRIBUTES } from '../packages/element/src/attributes.js';

const ROOT = join(import.meta.dirname, '..');
const SNAPSHOT = join(import.meta.dirname, 'surface.txt');
const ENTRIES = {
  '@2048/core': 'core/dist/index.d.ts',
  '@2048/element': 'element/game-2048.d.ts',
  '@2048/react': 'react/dist/index.d.ts',
  '@2048/react/locales': 'react/dist/locales/index.d.ts',
  '@2048/solver': 'solver/dist/index.d.ts',
};
const OPAQUE_TYPES = ['History'];

const inPackages = (path: string): string => join(ROOT, 'packages', path);
const program = ts.createProgram(Object.values(ENTRIES).map(inPackages), {
  module: ts.ModuleKind.NodeNext,
  types: [],
});
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });
const declarations = new Map<ts.Node, string>();

/** Records a symbol's declaration, if it is one of ours, and then all that it mentions. */
function record(symbol: ts.Symbol | undefined): void {
  const target =
    symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  for (const node of target?.declarations ?? []) {
    const file = node.getSourceFile();
    const topLevel = node.parent === file || ts.isVariableDeclaration(node);
    if (!topLevel || file.fileName.includes('node_modules') || declarations.has(node)) continue;
    if (OPAQUE_TYPES.includes(target?.name ?? '')) continue;
    declarations.set(
      node,
      printer
        .printNode(ts.EmitHint.Unspecified, node, file)
        .replace(/^(export |declare )+|import\("[^"]+"\)\./g, ''),
    );
    visit(node);
  }
}

function visit(node: ts.Node): void {
  if (ts.isIdentifier(node)) record(checker.getSymbolAtLocation(node));
  ts.forEachChild(node, visit);
}

function exportsOf(path: string): string[] {
  const file = program.getSourceFile(inPackages(path));
  const entry = file && checker.getSymbolAtLocation(file);
  if (!entry) throw new Error(`${path} is not built`);
  const symbols = checker.getExportsOfModule(entry);
  symbols.forEach(record);
  return symbols.map(({ name }) => name);
}

function namesIn(text: string, pattern: RegExp): string[] {
  return [...new Set(text.match(pattern))];
}

const scripts = ts.sys
  .readDirectory(inPackages('react/dist'), ['.js'])
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');
const manual = ['embedding.md', 'ways-to-play.md']
  .map((page) => readFileSync(join(ROOT, 'docs', page), 'utf8'))
  .join('\n');
const styles = readFileSync(inPackages('react/dist/styles.css'), 'utf8');

const sections: Record<string, readonly string[]> = {
  ...Object.fromEntries(Object.entries(ENTRIES).map(([entry, path]) => [entry, exportsOf(path)])),
  Declarations: [...declarations.values()],
  // An attribute is public if the manual names it.
  'Data attributes': namesIn(scripts, /data-[a-z-]+/g).filter((name) => manual.includes(name)),
  Parts: namesIn(scripts, /(?<=\bpart"?: "|_jsxs?\(Stat, .*\bname: ")[\w-]+/g),
  'Attributes of <game-2048>': ATTRIBUTES,
  'CSS variables': namesIn(styles, /--g2048-[\w-]+/g),
};
const surface = Object.entries(sections)
  .map(([title, lines]) => `# ${title}\n\n${lines.toSorted().join('\n')}\n`)
  .join('\n');

if (process.argv.includes('--update')) writeFileSync(SNAPSHOT, surface);
const promised = readFileSync(SNAPSHOT, 'utf8');
if (surface === promised) {
  console.log('The public surface matches its snapshot');
} else {
  const [before, after] = [promised.split('\n'), surface.split('\n')];
  for (const line of before) if (!after.includes(line)) console.error(`- ${line}`);
  for (const line of after) if (!before.includes(line)) console.error(`+ ${line}`);
  console.error(
    'The public surface has changed. Only additions are allowed: record them with --update.',
  );
  process.exitCode = 1;
}
