import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { atMost, report } from './report.js';

const ENTRY = join(import.meta.dirname, 'site-under-test.js');

const RENDER = `
  import { createRoot } from 'react-dom/client';
  import { jsx } from 'react/jsx-runtime';
  createRoot(document.body).render(jsx(Game2048, {}));`;

const WITHOUT_GAME = `const Game2048 = 'div'; ${RENDER}`;
const WITH_GAME = `import { Game2048 } from '@2048/react'; import '@2048/react/styles.css'; ${RENDER}`;

/** The script and the styles of a site's production build. */
async function buildSite(source: string): Promise<{ script: string; styles: string }> {
  const result = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? source : null),
      },
    ],
    build: { write: false, modulePreload: false, rolldownOptions: { input: ENTRY } },
  });
  const files = [result].flat().flatMap((each) => ('output' in each ? each.output : []));
  return {
    script: files.map((file) => (file.type === 'chunk' ? file.code : '')).join(''),
    styles: files.map((file) => (file.type === 'asset' ? String(file.source) : '')).join(''),
  };
}

const gzipped = (text: string): number => gzipSync(text, { level: 9 }).length;

/** What `<Game2048 />` adds to a React site. It does not depend on the machine, so CI runs it. */
export async function benchSize(): Promise<void> {
  const [site, bare] = [await buildSite(WITH_GAME), await buildSite(WITHOUT_GAME)];
  if (!site.script.includes('g2048') || !site.styles.includes('g2048'))
    throw new Error('The build holds no game');
  const script = gzipped(site.script) - gzipped(bare.script);
  const styles = gzipped(site.styles);
  report(
    'Script added to a React site, gzipped',
    `${script.toLocaleString('en')} B`,
    atMost(script, 14_000, ' B'),
  );
  report('Style sheet, gzipped', `${styles.toLocaleString('en')} B`, atMost(styles, 3500, ' B'));
}
