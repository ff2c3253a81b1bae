// Each story has been played once, in Chinese and the light theme, and axe has checked it. This tries
// the other themes. check-build.ts plays it in English.
import axe from 'axe-core';
import { afterEach, assert } from 'vitest';
import { THEMES } from '../stories/scenery/look.js';
import { TEST_GLOBALS } from './test-globals.js';
import { unseenTexts } from './unseen-texts.js';

declare module 'vitest' {
  interface TestContext {
    /** Set by Storybook's Vitest addon. */
    story: { tags: string[] };
  }
}

const OTHER_THEMES = THEMES.filter((theme) => theme !== 'auto' && theme !== TEST_GLOBALS.theme);

afterEach(async ({ story }) => {
  const roots = [...document.querySelectorAll<HTMLElement>('[data-part=root]')];
  const themed = story.tags.includes('own-themes') ? [] : roots;
  assert.isNotEmpty(roots);
  for (const { lang } of roots) assert.equal(lang, TEST_GLOBALS.language);
  for (const { dataset } of themed) assert.equal(dataset.theme, TEST_GLOBALS.theme);

  // A theme changes one attribute and no markup, so only the colours need another look.
  const texts = unseenTexts();
  if (texts.length === 0) return;
  for (const theme of OTHER_THEMES) {
    document.querySelector('.stage')?.setAttribute('data-suits', theme);
    for (const root of themed) root.dataset.theme = theme;
    for (const animation of document.getAnimations()) animation.cancel();
    const { violations } = await axe.run(
      // axe does not know that text for screen readers is hidden by `contain`, and would judge its colour.
      { include: texts.filter(({ isConnected }) => isConnected), exclude: '.g2048-spoken' },
      { runOnly: ['color-contrast', 'link-in-text-block'], resultTypes: ['violations'] },
    );
    const faults = violations.flatMap(({ nodes }) =>
      nodes.map((node) => `${node.html}: ${node.failureSummary}`),
    );
    assert.deepEqual(faults, [], `In the ${theme} theme`);
  }
});
