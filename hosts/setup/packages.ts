import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKOUT, run } from './command.js';
import { readmeCommands } from './manual.js';

export const PACKAGES = ['core', 'react', 'solver', 'element'] as const;

interface Manifest {
  [field: string]: unknown;
  version: string;
  scripts?: Record<string, string>;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(CHECKOUT, folder, 'package.json'), 'utf8'));
}

export function tarballOf(scratch: string, name: (typeof PACKAGES)[number]): string {
  return join(scratch, 'tarballs', `2048-${name}-${readManifest(`packages/${name}`).version}.tgz`);
}

/** Packs the working tree, into `tarballs` in the scratch folder. Gives their paths. */
export async function pack(scratch: string): Promise<string[]> {
  await run(scratch, ['sh', '-c', readmeCommands(CHECKOUT).pack]);
  cpSync(join(CHECKOUT, 'tarballs'), join(scratch, 'tarballs'), { recursive: true });
  return PACKAGES.map((name) => tarballOf(scratch, name));
}

/** Makes `HEAD` a repository of its own, since ours may be shallow or detached. Gives its URL. */
export async function publishHead(scratch: string): Promise<string> {
  const folder = join(scratch, 'repository');
  rmSync(folder, { recursive: true, force: true });
  await run(scratch, ['git', 'clone', '--depth=1', pathToFileURL(CHECKOUT).href, folder]);
  rmSync(join(folder, '.git'), { recursive: true });
  await run(folder, ['git', 'init', '--initial-branch=main']);
  await run(folder, ['git', 'add', '--force', '.']);
  const author = ['-c', 'user.name=hosts', '-c', 'user.email=hosts@example.invalid'];
  await run(folder, ['git', ...author, 'commit', '--no-gpg-sign', '--message=HEAD']);
  return `git+${pathToFileURL(folder).href}`;
}
