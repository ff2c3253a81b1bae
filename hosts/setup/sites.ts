import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CHECKOUT, run, tool } from './command.js';
import { PACKAGES } from './packages.js';

const REACT_19 = ['react@19.3.1', 'react-dom@19.3.1'];
const TYPES_19 = ['@types/react@19.3.4', '@types/react-dom@19.3.0'];
// The oldest that the peer range allows.
const REACT_18 = ['react@18.2.0', 'react-dom@18.2.0'];
const TYPES_18 = ['@types/react@18.3.12', '@types/react-dom@18.3.1'];

const MADE_BY_USE = ['node_modules', '.next', 'next-env.d.ts'];

function copy(source: string, folder: string): void {
  const filter = (path: string): boolean => !MADE_BY_USE.includes(basename(path));
  cpSync(join(CHECKOUT, source), folder, { recursive: true, filter });
}

async function npmInstall(folder: string, specs: string[]): Promise<void> {
  const emptyCache = `--cache=${folder}-cache`;
  await run(folder, ['npm', 'install', emptyCache, '--no-audit', '--no-fund', ...specs]);
}

async function pnpmAdd(folder: string, specs: string[]): Promise<void> {
  // Variables, unlike flags, also reach the install that builds a package from git.
  await run(folder, ['npx', '--yes', 'pnpm@12.30.1', 'add', ...specs], {
    pnpm_config_store_dir: `${folder}-store`,
    pnpm_config_cache_dir: `${folder}-cache`,
  });
}

/** Installs into a copy of hosts/site, checks its types, renders it in Node and bundles it. */
async function buildSite(folder: string, install: () => Promise<void>): Promise<void> {
  copy('hosts/site', folder);
  await install();
  await run(folder, [tool('tsc')]);
  const markup = (await run(folder, ['node', 'out/render.js'])).trim();
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  writeFileSync(join(folder, 'server.html'), page.replace('<main>', `<main>${markup}`));
  await run(folder, [tool('vite'), 'build']);
}

/** What there is to install from. Each site waits only for the one that it needs. */
export interface Sources {
  tarballs: Promise<string[]>;
  url: Promise<string>;
}

/** How each site is made in its folder. The commands are those of docs/install.md. */
export const SITES = {
  'git with npm': (folder, { url }) =>
    buildSite(folder, async () => {
      // This route brings no solver.
      for (const file of ['coach.html', 'src/coach.tsx']) rmSync(join(folder, file));
      await npmInstall(folder, [`@2048/react@${await url}`, ...REACT_19, ...TYPES_19]);
    }),

  'git with pnpm': (folder, sources) =>
    buildSite(folder, async () => {
      const url = await sources.url;
      const specs = PACKAGES.flatMap((name) => [
        `--allow-build=@2048/${name}@${url}`,
        `${url}#path:packages/${name}`,
      ]);
      await pnpmAdd(folder, [...specs, ...REACT_19, ...TYPES_19]);
    }),

  'tarballs with npm': (folder, { tarballs }) =>
    buildSite(folder, async () =>
      npmInstall(folder, [...(await tarballs), ...REACT_19, ...TYPES_19]),
    ),

  'tarballs with pnpm': (folder, { tarballs }) =>
    buildSite(folder, async () => pnpmAdd(folder, [...(await tarballs), ...REACT_18, ...TYPES_18])),

  next: async (folder, { tarballs }) => {
    copy('examples/next', folder);
    await tarballs;
    await npmInstall(folder, []);
    await run(folder, ['npm', 'run', 'build']);
  },
} satisfies Record<string, (folder: string, sources: Sources) => Promise<void>>;

export type Site = keyof typeof SITES;

/** Two levels down, where the example finds the tarballs as it does in the checkout. */
export function folderOf(scratch: string, site: string): string {
  return join(scratch, 'sites', site.replaceAll(' ', '-'));
}
