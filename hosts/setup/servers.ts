import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { afterAll, beforeAll, inject } from 'vitest';
import { start, tool, type Command, type Started } from './command.js';
import { folderOf, type Site } from './sites.js';

export const MODES = ['production', 'development'] as const;
type Mode = (typeof MODES)[number];

/** The folder of a site that the setup has built. Throws what went wrong, if it could not. */
export function built(site: Site): string {
  const failure = inject('failures')[site];
  if (failure) throw new Error(failure);
  return folderOf(inject('scratch'), site);
}

function commandFor(site: Site, mode: Mode): Command {
  if (site !== 'next') return [tool('vite'), 'dev', '--port=0'];
  const command = mode === 'production' ? 'start' : 'dev';
  return [tool('next', built(site)), command, '--hostname=localhost', '--port=0'];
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
  // What Vite builds is plain files.
  if (site !== 'next' && mode === 'production') return serveFiles(site, 'dist');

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

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/**
 * Serves a folder of a site for the enclosing suite, as a plain host of files would, to any origin
 * unless `cors` is false. A page's content policy is `default-src 'self'`, or what its address gives as `?policy=`.
 */
export function serveFiles(
  site: Site,
  folder: string,
  { cors = true } = {},
): (path: string) => string {
  const server = createServer(({ url = '' }, response) => {
    const { pathname: asked, searchParams } = new URL(url, 'http://localhost');
    const pathname = asked.replace(/\/$/, '/index.html');
    if (pathname === '/favicon.ico') return void response.writeHead(204).end();
    const headers = {
      'content-type': TYPES[extname(pathname)] ?? '',
      'content-security-policy': searchParams.get('policy') ?? "default-src 'self'",
      ...(cors && { 'access-control-allow-origin': '*' }),
    };
    readFile(join(built(site), folder, pathname)).then(
      (body) => response.writeHead(200, headers).end(body),
      () => response.writeHead(404).end(),
    );
  });

  beforeAll(async () => {
    built(site);
    await once(server.listen(0, '127.0.0.1'), 'listening');
  });
  afterAll(() => server.close().closeAllConnections());
  return (path) => {
    const address = server.address();
    if (!address || typeof address === 'string') throw new Error('The server has no port');
    return `http://127.0.0.1:${address.port}${path}`;
  };
}
