// What the tests of My games and of backups both look at.
import type { Locator } from 'playwright';
import { expect } from 'vitest';
import { fixture } from '../test/fixture.js';
import type { Visitor } from './visitor.js';

/** All that the first release stored in one visit, on 25 December 2026: eight games, four of them counted. */
export const released: Record<string, string> = JSON.parse(fixture('storage-v1.json'));

export function cardOf({ page }: Visitor, words: string): Locator {
  return page.locator('.game-card').filter({ has: page.locator('h4, .note', { hasText: words }) });
}

export function pressOn(visitor: Visitor, words: string, name: string): Promise<void> {
  return visitor.use(cardOf(visitor, words).getByRole('button', { name, exact: true }));
}

export async function seesCards({ page }: Visitor, count: number): Promise<void> {
  await expect.poll(() => page.locator('.game-card').count()).toBe(count);
}

export async function countedScores(visitor: Visitor): Promise<string[]> {
  await visitor.press('Menu', 'Statistics');
  await visitor.page.locator('.recent-games').waitFor();
  return visitor.page.locator('.recent-games strong').allTextContents();
}
