// Runs each story again in the other language, with its play function and axe. Then tries every theme.
import axe from 'axe-core';
import { afterEach, assert } from 'vitest';
import { lookOf, THEMES } from '../stories/scenery/look.js';

declare module 'vitest' {
  interface TestContext {
    /** Set by Storybook's Vitest addon. */
    story: {
      tags: string[];
      run(context: { globals: object }): Promise<void>;
    };
  }
}

const GLOBALS = { theme: 'light', language: 'zh-CN' } as const;
const OTHER_THEMES = THEMES.filter((theme) => theme !== 'auto' && theme !== GLOBALS.theme);
// axe does not know that text for screen readers is hidden by `contain`, and would judge its colour.
const SEEN = { include: '.stage', exclude: '.g2048-spoken' };

afterEach(async ({ story }) => {
  await story.run({ globals: GLOBALS });
  const roots = [...document.querySelectorAll<HTMLElement>('[data-part=root]')];
  const themed = story.tags.includes('own-themes') ? [] : roots;
  assert.isNotEmpty(roots);
  for (const { lang } of roots) assert.equal(lang, lookOf(GLOBALS).labels?.locale);
  for (const { dataset } of themed) assert.equal(dataset.theme, GLOBALS.theme);

  // A theme changes one attribute and no markup, so only the colours need another look.
  for (const theme of OTHER_THEMES) {
    document.querySelector('.stage')?.setAttribute('data-suits', theme);
    for (const root of themed) root.dataset.theme = theme;
    for (const animation of document.getAnimations()) animation.cancel();
    const { violations } = await axe.run(SEEN, {
      runOnly: ['color-contrast', 'link-in-text-block'],
      resultTypes: ['violations'],
    });
    const faults = violations.flatMap(({ nodes }) =>
      nodes.map((node) => `${node.html}: ${node.failureSummary}`),
    );
    assert.deepEqual(faults, [], `In the ${theme} theme`);
  }
});
