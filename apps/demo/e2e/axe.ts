import type { AxeResults, RunOptions } from 'axe-core';
import type { Page } from 'playwright';
import { inject } from 'vitest';

/** The rules that judge colours and sizes. The others judge markup, which no theme changes. */
export const LOOK_RULES = [
  'color-contrast',
  'link-in-text-block',
  'scrollable-region-focusable',
  'target-size',
];

/** What axe finds wrong by these rules, or else by all of them. */
export async function violationsOn(page: Page, runOnly?: readonly string[]): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.addScriptTag({ url: inject('demo').axe });
  const options: RunOptions = {
    runOnly: runOnly && [...runOnly],
    rules: { 'target-size': { enabled: true } },
    resultTypes: ['violations'],
    selectors: false,
  };
  // The rest of its report takes nearly as long to copy out of the page as to make.
  const violations = await page.evaluate<AxeResults['violations']>(
    `axe.run(${JSON.stringify(options)}).then(({ violations }) => violations)`,
  );
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
