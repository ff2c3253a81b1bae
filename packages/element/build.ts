// Bundles dist/game-2048.js, and in dist/game-2048/ what it loads on demand. dist/game-2048/classic/ has
// the same as classic scripts, which another origin can serve with no CORS header. Each file is whole
// in itself, so the script works under any name and query. The other packages must be built first.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import * as translations from '@2048/react/locales';
import { build, type OutputOptions, type Plugin } from 'rolldown';

const MAX_GZIPPED_BYTES = 43_000;
const DIST = join(import.meta.dirname, 'dist');

const pathOf = (entry: string): string => fileURLToPath(import.meta.resolve(entry));

const STYLES = readFileSync(pathOf('@2048/react/styles.css'), 'utf8');
const LANGUAGES = Object.entries(translations).map(([name, { locale }]) => ({ name, locale }));

/** How a kind of script is built. */
interface Kind {
  /** The element's file, and the folder of what it loads. */
  readonly main: string;
  readonly folder: string;
  readonly coach: string;
  /** The code that loads a file from that folder, and what that code needs. */
  readonly load: (file: string) => string;
  readonly imports: string;
  readonly output: OutputOptions;
}

const MODULE: Kind = {
  main: 'game-2048.js',
  folder: 'game-2048',
  coach: 'src/coach.ts',
  // Each path is written out, so that a host's bundler can follow it.
  load: (file) => `import('./game-2048/${file}')`,
  imports: '',
  output: {},
};

const CLASSIC: Kind = {
  main: 'game-2048/classic/game-2048.js',
  folder: 'game-2048/classic',
  coach: 'src/coach-classic.ts',
  load: (file) => `importClassic('${file}')`,
  imports: `import { importClassic } from ${JSON.stringify(pathOf('./src/classic-import.ts'))};`,
  output: {
    format: 'cjs',
    exports: 'named',
    // The byte-order mark says UTF-8, or the script would be read in the page's own encoding.
    postBanner: '\uFEFF(function(exports){',
    postFooter: '})(document.currentScript.exports={})',
  },
};

function virtualModules({ load, imports }: Kind): Plugin {
  const loaders = LANGUAGES.map(({ locale }) => `'${locale}': () => ${load(`${locale}.js`)}`);
  const modules: Record<string, string> = {
    'virtual:built': `${imports}
      export const styles = ${JSON.stringify(STYLES)};
      export const loadCoach = () => ${load('coach.js')};
      export const translations = { ${loaders.join()} };`,
  };
  for (const { name, locale } of LANGUAGES)
    modules[`virtual:${locale}`] = `export { ${name} as default } from '@2048/react/locales';`;

  return {
    name: 'virtual modules',
    resolveId(id, _importer, { kind }) {
      if (kind === 'dynamic-import') return { id, external: true };
      return id in modules ? id : null;
    },
    load: (id) => modules[id],
  };
}

async function bundle(kind: Kind, input: string, file: string): Promise<void> {
  await build({
    input,
    cwd: import.meta.dirname,
    plugins: [virtualModules(kind)],
    makeAbsoluteExternalsRelative: false,
    resolve: {
      alias: {
        'react/jsx-runtime': pathOf('preact/jsx-runtime'),
        'react-dom/client': pathOf('preact/compat/client'),
        react: pathOf('preact/compat'),
      },
    },
    checks: { moduleLevelDirective: false },
    output: { file: join(DIST, file), minify: true, comments: false, ...kind.output },
  });
}

rmSync(DIST, { recursive: true, force: true });
await Promise.all([
  bundle(MODULE, pathOf('@2048/solver/worker'), 'game-2048/worker.js'),
  ...[MODULE, CLASSIC].flatMap((kind) => [
    bundle(kind, 'src/game-2048.tsx', kind.main),
    bundle(kind, kind.coach, `${kind.folder}/coach.js`),
    ...LANGUAGES.map(({ locale }) =>
      bundle(kind, `virtual:${locale}`, `${kind.folder}/${locale}.js`),
    ),
  ]),
]);

const bytes = gzipSync(readFileSync(join(DIST, 'game-2048.js'))).length;
console.log(`game-2048.js is ${bytes} B gzipped, of the ${MAX_GZIPPED_BYTES} B that it may be`);
if (bytes > MAX_GZIPPED_BYTES) process.exitCode = 1;
