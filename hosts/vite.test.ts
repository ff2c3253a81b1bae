import { createGame } from '@2048/core';
import { describe, expect, test } from 'vitest';
import { expectDrawn, expectToPlay } from './checks/play.js';
import { expectThemesToHold } from './checks/themes.js';
import { visit, withChromium } from './checks/visit.js';
import { expectWorkerToHint } from './checks/worker.js';
import { MODES, serve } from './setup/servers.js';

const REACTS = [
  [19, 'tarballs with npm'],
  [18, 'tarballs with pnpm'],
] as const;

const RENDERINGS = [
  ['client', '/'],
  ['server', '/server.html'],
] as const;

const openPage = withChromium();
const game = createGame({ seed: 'guest' });

describe.for(REACTS)('Vite with React %i in StrictMode', ([react, site]) => {
  describe.for(MODES)('in %s', (mode) => {
    const url = serve(site, mode);

    test.for(RENDERINGS)('rendered on the %s, it plays and is restored', async ([, path]) => {
      const page = await openPage();
      await visit(page, url(path));
      expect(await page.textContent('h1')).toMatch(`React ${react}.`);

      const played = await expectToPlay(page, game);
      expect(await page.textContent('output')).toBe(`${played.state.moveCount}`);

      await visit(page, url(path));
      await expectDrawn(page, played);
      expect(await page.textContent('output')).toBe('0');
    });

    test('the themes survive its CSS pipeline', async () => {
      const page = await openPage();
      await visit(page, url('/'));
      await expectThemesToHold(page);
    });

    test('the coach answers from a worker', async () => {
      await expectWorkerToHint(await openPage(), url('/coach.html'));
    });

    // A violation fails whichever test it happens in. The dev server itself needs inline styles.
    if (mode !== 'production') return;
    test("all of that is under default-src 'self'", async () => {
      for (const path of ['/', '/server.html', '/coach.html']) {
        const { headers } = await fetch(url(path));
        expect(headers.get('content-security-policy')).toBe("default-src 'self'");
      }
    });
  });
});
