import { join } from 'node:path';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { sourceAliases } from '../scripts/sources.js';

const REACT_PACKAGE = join(import.meta.dirname, '../packages/react');

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['../stories/**/*.mdx', '../stories/**/*.stories.tsx'],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  staticDirs: ['./public'],
  // `enableCrashReports` stays unset: even `false` makes a failed build report itself.
  core: { disableTelemetry: true, disableProjectJson: true, disableWhatsNewNotifications: true },
  features: {
    backgrounds: false,
    changeDetection: false,
    componentsManifest: false,
    menuOnboardingChecklist: false,
    sidebarOnboardingChecklist: false,
  },
  typescript: {
    // The default reader cannot follow a union such as `GameProps`.
    reactDocgen: 'react-docgen-typescript',
    reactDocgenTypescriptOptions: {
      tsconfigPath: join(REACT_PACKAGE, 'tsconfig.json'),
      include: [join(REACT_PACKAGE, 'src/**/*.tsx')],
      // A cached table would miss a change to a type in another file.
      fileSystemCache: false,
      shouldExtractLiteralValuesFromEnum: true,
      shouldRemoveUndefinedFromOptional: true,
      propFilter: ({ parent }) => parent !== undefined && !parent.fileName.includes('node_modules'),
    },
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      resolve: { alias: sourceAliases },
      logLevel: 'warn',
      build: {
        chunkSizeWarningLimit: 3000,
        reportCompressedSize: false,
        // 'use client' means nothing here.
        rolldownOptions: { checks: { moduleLevelDirective: false } },
      },
    }),
};

export default config;
