import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

export interface Site {
  readonly url: string;
  readonly close: () => void;
}

/**
 * Serves a folder as a plain static host would, under a path that ends in a slash. With `cache` a browser
 * keeps the assets, which halves the time of a load but would hide one that the service worker lacks.
 */
export async function serve(folder: string, base: string, { cache = false } = {}): Promise<Site> {
  const server = createServer(({ url = '' }, response) => {
    const path = new URL(url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    if (!path.startsWith(base)) return void response.writeHead(404).end();
    const headers = {
      'content-type': TYPES[extname(path)] ?? '',
      ...(cache && path.includes('/assets/') && { 'cache-control': 'max-age=3600, immutable' }),
    };
    readFile(join(folder, path.slice(base.length))).then(
      (body) => response.writeHead(200, headers).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const address = server.address();
  if (!address || typeof address === 'string') throw new Error('The server has no port.');

  return {
    url: `http://127.0.0.1:${address.port}${base}`,
    close(): void {
      server.close();
      server.closeAllConnections();
    },
  };
}
