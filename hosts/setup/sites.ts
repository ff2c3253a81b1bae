import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CHECKOUT, run, tool } from './command.js';
import { buildExamples } from './examples.js';
import { readmeCommands } from './manual.js';
import { readManifest } from './packages.js';

const REACT_19 = ['react@19.3.1', 'react-dom@19.3.1'];
const TYPES_19 = ['@types/react@19.3.4', '@types/react-dom@19.3.0'];
// The oldest that the peer range allows.
const REACT_18 = ['react@18.2.0', 'react-dom@18.2.0'];
const TYPES_18 = ['@types/react@18.3.12', '@types/react-dom@18.3.1'];

const OLDEST_MOTION = 'framer-motion@11.13.5';

const MADE_BY_USE = ['node_modules', '.next', 'next-env.d.ts'];
const NPM_INSTALL = ['npm', 'install', '--no-audit', '--no-fund'] as const;
const PNPM = readManifest('.').scripts?.pnpm;

function copy(source: string, folder: string): void {
  const filter = (path: string): boolean => !MADE_BY_USE.includes(basename(path));
  cpSync(join(CHECKOUT, source), folder, { recursive: true, filter });
}

async function pnpmAdd(folder: string, specs: string[], env?: NodeJS.ProcessEnv): Promise<void> {
  await run(folder, ['sh', '-c', `${PNPM} add "$@"`, 'sh', ...specs], env);
}

/** A full cache can hide a fault of a git install. Variables, unlike flags, also reach its build. */
function emptyCaches(folder: string): Record<'npm' | 'pnpm', NodeJS.ProcessEnv> {
  return {
    npm: { npm_config_cache: `${folder}-cache` },
    pnpm: { pnpm_config_store_dir: `${folder}-store`, pnpm_config_cache_dir: `${folder}-cache` },
  };
}

/** Installs into a copy of hosts/site, checks its types, renders it in Node and bundles it. */
async function buildSite(folder: string, install: () => Promise<unknown>): Promise<void> {
  copy('hosts/site', folder);
  await install();
  await run(folder, [tool('tsc')]);
  const markup = (await run(folder, ['node', 'out/render.js'])).trim();
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  writeFileSync(join(folder, 'server.html'), page.replace('<main>', `<main>${markup}`));
  await run(folder, [tool('vite'), 'build']);
}

/** What there is to install from. Each is made once, when a site first asks for it. */
export interface Sources {
  scratch: string;
  tarballs: () => Promise<string[]>;
  url: () => Promise<string>;
}

/** How each site is made in its folder. The commands are those of the README and docs/install.md. */
export const SITES = {
  'git with npm': (folder, { url }) =>
    buildSite(folder, async () => {
      // This route brings no solver.
      for (const file of ['coach.html', 'src/coach.tsx']) rmSync(join(folder, file));
      const specs = [`@2048/react@${await url()}`, ...REACT_19, ...TYPES_19];
      await run(folder, [...NPM_INSTALL, ...specs], emptyCaches(folder).npm);
    }),

  'git with pnpm': (folder, sources) =>
    buildSite(folder, async () => {
      const url = await sources.url();
      const specs = ['core', 'react', 'solver'].flatMap((name) => [
        `--allow-build=@2048/${name}@${url}`,
        `${url}#path:packages/${name}`,
      ]);
      await pnpmAdd(folder, [...specs, ...REACT_19, ...TYPES_19], emptyCaches(folder).pnpm);
    }),

  'tarballs with npm': async (folder, { scratch, tarballs }) => {
    await buildSite(folder, async () => {
      await run(folder, [...NPM_INSTALL, ...REACT_19, ...TYPES_19]);
      await tarballs();
      await run(folder, ['sh', '-c', readmeCommands(scratch).install], {
        npm_config_audit: 'false',
      });
    });
    copy('hosts/examples', join(folder, 'examples'));
    await buildExamples(join(folder, 'examples'));
  },

  'tarballs with pnpm': (folder, { tarballs }) =>
    buildSite(folder, async () =>
      pnpmAdd(folder, [...(await tarballs()), ...REACT_18, ...TYPES_18, OLDEST_MOTION]),
    ),

  next: async (folder, { tarballs }) => {
    copy('examples/next', folder);
    await tarballs();
    await run(folder, NPM_INSTALL);
    await run(folder, ['npm', 'run', 'build']);
  },

  // One install serves Vue, the other bundlers and the test runners. A lockfile holds them still.
  tools: async (folder, { tarballs }) => {
    copy('hosts/tools', folder);
    await pnpmAdd(folder, ['--ignore-scripts', ...(await tarballs())]);
  },
} satisfies Record<string, (folder: string, sources: Sources) => Promise<void>>;

export type Site = keyof typeof SITES;

/** Two levels down, where the example finds the tarballs as it does in the checkout. */
export function folderOf(scratch: string, site: string): string {
  return join(scratch, 'sites', site.replaceAll(' ', '-'));
}
