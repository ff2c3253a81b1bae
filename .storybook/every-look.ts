// Runs each story again, with its play function and axe, under the toolbar's other choices.
import { afterEach, assert } from 'vitest';
import { lookOf, THEMES } from '../stories/scenery/look.js';

declare module 'vitest' {
  interface TestContext {
    /** Set by Storybook's Vitest addon. */
    story: {
      tags: string[];
      parameters: object;
      run(context: { globals: object; parameters: object }): Promise<void>;
    };
  }
}

const [, ...OTHER_THEMES] = THEMES;

const EVERY_RULE = { test: 'error' };
// A theme changes no markup, so the other rules would only repeat themselves.
const COLOUR_RULES = {
  ...EVERY_RULE,
  options: { runOnly: ['color-contrast', 'link-in-text-block'] },
};

afterEach(async ({ story }) => {
  for (const theme of OTHER_THEMES) {
    // `light` looks like the first run, so it is the one to try the other language.
    const globals = { theme, language: theme === 'light' ? 'zh-CN' : 'en' };
    const a11y = theme === 'light' ? EVERY_RULE : COLOUR_RULES;
    await story.run({ globals, parameters: { ...story.parameters, a11y } });

    const roots = [...document.querySelectorAll<HTMLElement>('[data-part=root]')];
    assert.isNotEmpty(roots);
    for (const { dataset, lang } of roots) {
      if (!story.tags.includes('own-themes')) assert.equal(dataset.theme, theme);
      assert.equal(lang, lookOf(globals).labels?.locale ?? '');
    }
  }
});
