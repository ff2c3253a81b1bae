import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createGame } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { expectToPlay } from './checks/play.js';
import { expectInServerHtml } from './checks/server-html.js';
import { visit, withChromium } from './checks/visit.js';
import { built, serve } from './setup/servers.js';

const ROUTES = [
  'tarballs with npm',
  'tarballs with pnpm',
  'git with npm',
  'git with pnpm',
] as const;

const openPage = withChromium();
const game = createGame({ seed: 'guest' });

describe.for(ROUTES)('installed from %s, type-checked and built', (route) => {
  const url = serve(route, 'production');

  test('Node renders a game', async () => {
    await expectInServerHtml(await openPage(), url('/server.html'), game);
  });

  // vite.test.ts plays the sites that have the tarballs.
  if (route.startsWith('tarballs')) return;
  test('a browser plays it', async () => {
    const page = await openPage();
    await visit(page, url('/'));
    await expectToPlay(page, game);
  });
});

test('a site that has the oldest framer-motion keeps that one copy', () => {
  const installed = readdirSync(join(built('tarballs with pnpm'), 'node_modules/.pnpm'));
  expect(installed.filter((name) => name.startsWith('framer-motion@'))).toEqual([
    expect.stringContaining('@11.'),
  ]);
});
