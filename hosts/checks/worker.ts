import type { Page } from 'playwright';
import { expect } from 'vitest';
import { visit } from './visit.js';

/** Runs in the page. Notes on `<html>` how many messages have come from workers. */
function countWorkerAnswers(): void {
  let answers = 0;
  globalThis.Worker = class extends Worker {
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener('error', () => console.error(`No worker started from ${args[0]}`));
      this.addEventListener('message', () => {
        document.documentElement.setAttribute('data-answers', `${++answers}`);
      });
    }
  };
}

/** Expects a hint to come from a worker, where the coach could also have searched by itself. */
export async function expectWorkerToHint(page: Page, url: string): Promise<void> {
  await page.addInitScript(countWorkerAnswers);
  await visit(page, url);
  const hint = page.getByRole('button', { name: 'Hint' });
  const arrow = page.locator('[data-hint]');
  expect(page.workers()).toEqual([]);

  // The first hint may not wait for a dev server that is still compiling the worker.
  await hint.click();
  await page.waitForSelector('[data-answers="1"]');
  await page.getByRole('button', { name: 'New game' }).click();
  await arrow.waitFor({ state: 'detached' });

  await hint.click();
  await arrow.waitFor();
  expect(await page.getAttribute('html', 'data-answers')).toBe('2');
  expect(page.workers()).toHaveLength(1);
}
