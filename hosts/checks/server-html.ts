import type { Game } from '@2048/core';
import type { Page } from 'playwright';
import { expect } from 'vitest';
import { expectDrawn } from './play.js';

/** Opens a page without its scripts, and expects the game to be drawn by the style sheet alone. */
export async function expectInServerHtml(page: Page, url: string, game: Game): Promise<void> {
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.goto(url);
  await expectDrawn(page, game);
  expect(await page.locator('[data-part="root"]').evaluate((root) => root.outerHTML)).not.toMatch(
    /<style|\sstyle=/,
  );
}
