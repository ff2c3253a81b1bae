import { once } from 'node:events';
import { afterAll, beforeAll, inject } from 'vitest';
import { start, tool, type Command, type Started } from './command.js';
import { folderOf, type Site } from './sites.js';

export const MODES = ['production', 'development'] as const;
type Mode = (typeof MODES)[number];

/** The folder of a site that the setup has built. Throws what went wrong, if it could not. */
function built(site: Site): string {
  const failure = inject('failures')[site];
  if (failure) throw new Error(failure);
  return folderOf(inject('scratch'), site);
}

function commandFor(site: Site, mode: Mode): Command {
  const next = tool('next', built(site));
  const production = mode === 'production';
  return site === 'next'
    ? [next, production ? 'start' : 'dev', '--hostname=localhost', '--port=0']
    : [tool('vite'), production ? 'preview' : 'dev', '--port=0'];
}

function originOf({ child, output }: Started): Promise<string> {
  return new Promise((resolve, reject) => {
    child.on('close', () => reject(new Error(`The server stopped:\n${output()}`)));
    child.stdout.on('data', () => {
      const origin = /http:\/\/localhost:\d+/.exec(output());
      if (origin) resolve(origin[0]);
    });
  });
}

/** Serves a site for the enclosing suite. The function that it gives turns a path into a URL. */
export function serve(site: Site, mode: Mode): (path: string) => string {
  let server: Started | undefined;
  let origin = '';

  beforeAll(async () => {
    server = start(built(site), commandFor(site, mode));
    origin = await originOf(server);
  });
  afterAll(async () => {
    if (server?.child.kill()) await once(server.child, 'exit');
  });
  return (path) => origin + path;
}
