// Bundles dist/game-2048.js, and in dist/game-2048/ what it loads on demand. Each file is whole in
// itself, so the script works under any name and query. The other packages must be built first.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import * as translations from '@2048/react/locales';
import { build, type Plugin } from 'rolldown';

const MAX_GZIPPED_BYTES = 35_000;
const DIST = join(import.meta.dirname, 'dist');

const pathOf = (entry: string): string => fileURLToPath(import.meta.resolve(entry));

// Each path is written out, so that a host's bundler can follow it.
const loaders = Object.values(translations).map(
  ({ locale }) => `'${locale}': () => import('./game-2048/${locale}.js')`,
);

const VIRTUAL_MODULES: Record<string, string> = {
  'virtual:built': `
    export const styles = ${JSON.stringify(readFileSync(pathOf('@2048/react/styles.css'), 'utf8'))};
    export const translations = { ${loaders.join()} };`,
  ...Object.fromEntries(
    Object.entries(translations).map(([name, { locale }]) => [
      `virtual:${locale}`,
      `export { ${name} as default } from '@2048/react/locales';`,
    ]),
  ),
};

const modules: Plugin = {
  name: 'modules',
  resolveId(id, _importer, { kind }) {
    if (kind === 'dynamic-import')
      return { id: `./game-2048/${id.split('/').at(-1)}`, external: true };
    return id in VIRTUAL_MODULES ? id : null;
  },
  load: (id) => VIRTUAL_MODULES[id],
};

async function bundle(input: string, file: string): Promise<void> {
  await build({
    input,
    cwd: import.meta.dirname,
    plugins: [modules],
    makeAbsoluteExternalsRelative: false,
    resolve: {
      alias: {
        'react/jsx-runtime': pathOf('preact/jsx-runtime'),
        'react-dom/client': pathOf('preact/compat/client'),
        react: pathOf('preact/compat'),
      },
    },
    checks: { moduleLevelDirective: false },
    output: { file: join(DIST, file), minify: true, comments: false },
  });
}

rmSync(DIST, { recursive: true, force: true });
await Promise.all([
  bundle('src/game-2048.tsx', 'game-2048.js'),
  bundle('src/coach.ts', 'game-2048/coach.js'),
  bundle(pathOf('@2048/solver/worker'), 'game-2048/worker.js'),
  ...Object.values(translations).map(({ locale }) =>
    bundle(`virtual:${locale}`, `game-2048/${locale}.js`),
  ),
]);

const bytes = gzipSync(readFileSync(join(DIST, 'game-2048.js'))).length;
console.log(`game-2048.js is ${bytes} B gzipped, of the ${MAX_GZIPPED_BYTES} B that it may be`);
if (bytes > MAX_GZIPPED_BYTES) process.exitCode = 1;
