import { parseArgs } from 'node:util';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, type Plugin, type TestProjectInlineConfiguration } from 'vitest/config';
import type { BrowserConfigOptions } from 'vitest/node';
import { TEST_GLOBALS } from './.storybook/test-globals.js';
import { messages } from './apps/demo/messages-plugin.js';
import { browserCommands } from './scripts/browser-commands.js';
import { foundChromiumOptions } from './scripts/chromium.js';
import { sourceAliases } from './scripts/sources.js';

const TEXT_DECODER = '@2048/core > @exodus/bytes/encoding-lite.js';

/**
 * Vitest reads each import through a getter, which slows the solver's loops by half, so a single run
 * bundles it first. Watch mode would not see an edit in a bundle.
 */
const BUNDLED = {
  optimizer: {
    ssr: {
      enabled: process.argv.includes('run'),
      force: true,
      include: ['@2048/solver'],
    },
  },
};

function inChromium(): BrowserConfigOptions {
  return {
    enabled: true,
    headless: true,
    provider: playwright({ launchOptions: foundChromiumOptions() }),
    instances: [{ browser: 'chromium' }],
    viewport: { width: 1024, height: 720 },
    screenshotFailures: false,
  };
}

function componentTests(name: string, files: string): TestProjectInlineConfiguration {
  return {
    extends: true,
    // Found late, a dependency would reload the page in the middle of a test.
    optimizeDeps: {
      include: [
        TEXT_DECODER,
        'axe-core',
        'framer-motion/dom/mini',
        'react',
        'react/jsx-dev-runtime',
        'react-dom',
        'react-dom/client',
        'react-dom/server',
        'vitest-browser-react',
        'zustand',
        'zustand/vanilla',
      ],
    },
    test: {
      name,
      include: [files],
      setupFiles: ['scripts/setup/browser.ts'],
      isolate: false,
      browser: { ...inChromium(), commands: browserCommands },
    },
  };
}

/** Storybook's plugin takes seconds to load, which a run of other projects need not wait for. */
async function storybookPlugins(): Promise<Plugin[]> {
  const options = { project: { type: 'string', multiple: true } } as const;
  const { project = ['stories'] } = parseArgs({ options, strict: false }).values;
  if (!project.includes('stories')) return [];
  const { storybookTest } = await import('@storybook/addon-vitest/vitest-plugin');
  return storybookTest({ initialGlobals: TEST_GLOBALS });
}

export default defineConfig({
  plugins: [messages()],
  resolve: { alias: sourceAliases },
  test: {
    allowOnly: false,
    // More pages of one browser would starve each other on a small machine.
    maxWorkers: 2,
    testTimeout: 60_000,
    expect: { poll: { timeout: 10_000, interval: 20 } },
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{packages,apps}/*/test/**/*.test.ts', '{scripts,stories}/**/*.test.ts'],
          setupFiles: ['scripts/setup/node.ts'],
          deps: BUNDLED,
          isolate: false,
        },
      },
      componentTests('browser', 'packages/*/test/**/*.test.tsx'),
      {
        ...componentTests('oldest-motion', 'packages/react/test/motion.test.tsx'),
        resolve: { alias: { 'framer-motion': 'framer-motion-oldest' } },
      },
      {
        extends: true,
        test: {
          name: 'demo',
          include: ['apps/demo/e2e/*.test.ts'],
          globalSetup: 'apps/demo/e2e/global-setup.ts',
          deps: BUNDLED,
          // Its tests wait for the page so often that two would leave a core partly idle.
          maxWorkers: 3,
          sequence: { groupOrder: 1 },
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'hosts',
          include: ['hosts/*.test.ts'],
          globalSetup: 'hosts/setup/install.ts',
          hookTimeout: 60_000,
          isolate: false,
        },
      },
      {
        extends: true,
        plugins: [storybookPlugins()],
        optimizeDeps: { include: ['axe-core', TEXT_DECODER] },
        test: {
          name: 'stories',
          setupFiles: ['.storybook/every-look.ts'],
          isolate: false,
          browser: inChromium(),
        },
      },
    ],
  },
});
