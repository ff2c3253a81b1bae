import { defineConfig } from 'vitest/config';
import { sourceAliases } from './scripts/sources.js';

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    allowOnly: false,
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'node',
          include: ['{packages,apps}/*/{src,test}/**/*.test.ts', 'scripts/**/*.test.ts'],
        },
      },
    ],
  },
});
