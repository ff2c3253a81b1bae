import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';

const ROOT = join(import.meta.dirname, '..');
const PAGES = ['README.md', 'docs/**/*.md', 'packages/*/README.md', 'stories/**/*.mdx'];
const FENCE = /^[ \t]*(`{3,})([^\s`]*).*\n([\s\S]*?)^[ \t]*\1[ \t]*$/gm;
const EXTENSIONS: Partial<Record<string, string>> = { ts: 'ts', typescript: 'ts', tsx: 'tsx' };

/** A `ts` or `tsx` block of a page. Each one is a complete module. */
export interface Example {
  readonly page: string;
  /** The page's line that the code begins on, from 1. */
  readonly line: number;
  readonly extension: string;
  readonly code: string;
}

export function findExamples(page: string, text: string): Example[] {
  return [...text.matchAll(FENCE)].flatMap(({ 2: language = '', 3: code = '', index }) => {
    const extension = EXTENSIONS[language];
    const line = text.slice(0, index).split('\n').length + 1;
    return extension ? [{ page, line, extension, code }] : [];
  });
}

/** Every example in the README, the docs and Storybook's pages. */
export function examplesInDocs(): Example[] {
  const examples = ts.sys
    .readDirectory(ROOT, undefined, undefined, PAGES)
    .flatMap((path) => findExamples(relative(ROOT, path), readFileSync(path, 'utf8')));
  if (examples.length === 0) throw new Error(`There is no example in ${PAGES.join(', ')}`);
  return examples;
}

interface Manifest {
  name: string;
  exports: Record<string, string | { types: string }>;
}

/** Each public entry's built types, as a host that installed the packages would find them. */
function publicEntries(): ts.MapLike<string[]> {
  const entries = readdirSync(join(ROOT, 'packages')).flatMap((folder) => {
    const home = join(ROOT, 'packages', folder);
    const { name, exports }: Manifest = JSON.parse(
      readFileSync(join(home, 'package.json'), 'utf8'),
    );
    return Object.entries(exports).map(([entry, target]) => {
      const types = join(home, typeof target === 'string' ? target : target.types);
      if (!existsSync(types)) throw new Error(`${types} is not built. Run: npm run prepare`);
      return [name + entry.slice(1), [types]];
    });
  });
  return Object.fromEntries(entries);
}

/** Type-checks examples, and returns each fault as `page:line: message`. */
export function faultsIn(examples: readonly Example[]): string[] {
  const options: ts.CompilerOptions = {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    moduleDetection: ts.ModuleDetectionKind.Force,
    jsx: ts.JsxEmit.ReactJSX,
    strict: true,
    verbatimModuleSyntax: true,
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    paths: publicEntries(),
  };
  const files = new Map(
    examples.map((example, index) => [
      `${ROOT.replaceAll('\\', '/')}/example-${index}.${example.extension}`,
      example,
    ]),
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(path)?.code ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], options, host);

  return [...files].flatMap(([path, { page, line }]) => {
    const file = program.getSourceFile(path);
    if (!file) throw new Error(`The example at ${page}:${line} was not compiled`);
    const faults = [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ];
    return faults.map(({ start = 0, messageText }) => {
      const offset = file.getLineAndCharacterOfPosition(start).line;
      return `${page}:${line + offset}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
    });
  });
}
