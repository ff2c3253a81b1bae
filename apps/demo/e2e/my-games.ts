// What the tests of My games, of backups and of the archive all look at.
import type { Locator } from 'playwright';
import { expect } from 'vitest';
import { fixture } from '../test/fixture.js';
import type { Visitor } from './visitor.js';

/** All that the first release stored in one visit, on 25 December 2026: eight games, four of them counted. */
export const released: Record<string, string> = JSON.parse(fixture('storage-v1.json'));

/** All that the second stored up to `SECOND_VISIT`: 24 games, of every kind. */
export const releasedSecond: Record<string, string> = JSON.parse(fixture('storage-v2.json'));
export const SECOND_VISIT = '2026-12-27T12:00Z';

export function cardOf({ page }: Visitor, words: string): Locator {
  return page.locator('.game-card').filter({ has: page.locator('h3, .note', { hasText: words }) });
}

export function pressOn(visitor: Visitor, words: string, name: string): Promise<void> {
  return visitor.use(cardOf(visitor, words).getByRole('button', { name, exact: true }));
}

export async function seesCards({ page }: Visitor, count: number): Promise<void> {
  await expect.poll(() => page.locator('.game-card').count()).toBe(count);
}

export async function seesScores({ page }: Visitor, ...scores: number[]): Promise<void> {
  const shown = scores.map((score) => score.toLocaleString('en'));
  await expect.poll(() => page.locator('.game-card strong').allTextContents()).toEqual(shown);
}

export async function restore({ page }: Visitor, backup: string): Promise<void> {
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(backup) };
  await page.locator('.backup input').setInputFiles(file);
}
