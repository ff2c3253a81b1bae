import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { atMost, report } from './report.js';

const ENTRY = `export { Game2048 } from '@2048/react'; import '@2048/react/styles.css';`;
// The script's goal is 20,500 B, which it misses. Its ceiling here keeps it from growing further.
const BUDGETS = [
  { what: 'Script added to a React site, gzipped', ending: '.js', bytes: 22_700 },
  { what: 'Style sheet, gzipped', ending: '.css', bytes: 4500 },
];

/** What `<Game2048 />` adds to a React site. It does not depend on the machine, so CI runs it. */
export async function benchSize(): Promise<void> {
  const { outputFiles } = await build({
    stdin: { contents: ENTRY, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: 'esm',
    external: ['react', 'react-dom'],
    define: { 'process.env.NODE_ENV': '"production"' },
    outdir: 'unwritten',
    write: false,
  });
  for (const { what, ending, bytes } of BUDGETS) {
    const text = outputFiles.find(({ path }) => path.endsWith(ending))?.text;
    if (!text?.includes('g2048')) throw new Error(`The build's ${ending} file holds no game`);
    const size = gzipSync(text, { level: 9 }).length;
    report(what, `${size.toLocaleString('en')} B`, atMost(size, bytes, ' B'));
  }
}
