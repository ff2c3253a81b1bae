import { lingui } from '@lingui/vite-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { sourceAliases } from '../../scripts/sources.js';
import { libraryLabels, messages } from './messages-plugin.js';

const DESCRIPTION =
  'Join equal tiles and reach 2048. With undo, hints, replays and a daily game, and it works offline.';
const PAGE_COLOUR = '#faf6ef';

/** Social cards need an absolute address, which only the publisher knows. */
const siteUrl = process.env.SITE_URL?.replace(/(?<=[^/])$/, '/') ?? '';

/** Makes the first paint wait for the script, so that it is already in the chosen theme. */
const noFlash: Plugin = {
  name: 'no-flash',
  apply: 'build',
  transformIndexHtml: (html) => html.replace('<script type="module"', '$& blocking="render"'),
};

const offline = VitePWA({
  // A new version waits until the player asks for it or the last tab closes: see app/offline.ts.
  registerType: 'prompt',
  injectRegister: false,
  workbox: {
    globPatterns: ['index.html', 'icon.svg', 'assets/*'],
    // On a first visit, this puts the parts that load on demand within reach offline at once.
    clientsClaim: true,
    // The site is one page, so any other address, Storybook's among them, is left to the network.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
  manifest: {
    name: '2048',
    short_name: '2048',
    description: DESCRIPTION,
    display: 'standalone',
    background_color: PAGE_COLOUR,
    theme_color: PAGE_COLOUR,
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

export default defineConfig(({ command, mode }) => ({
  base: './',
  plugins: [
    messages(),
    lingui({ cwd: import.meta.dirname, failOnCompileError: true }),
    libraryLabels,
    react(),
    noFlash,
    offline,
  ],
  worker: { plugins: () => [messages()] },
  build: {
    // Otherwise the first screen's script would list the files that each later part needs.
    modulePreload: false,
    // In one file, that script compresses far better than in many.
    rolldownOptions: {
      // The group leaves this pass nothing to do but warn.
      experimental: { chunkOptimization: { avoidRedundantChunkLoads: false } },
      output: {
        codeSplitting: {
          groups: [
            { name: 'first', tags: ['$initial'] },
            { name: 'archive', test: /games[\\/]archive/ },
          ],
        },
      },
    },
  },
  define: {
    'import.meta.env.VITE_DESCRIPTION': JSON.stringify(DESCRIPTION),
    'import.meta.env.VITE_SITE_URL': JSON.stringify(siteUrl),
    'import.meta.env.VITE_GIT_URL': JSON.stringify(process.env.GIT_URL ?? ''),
  },
  // A release takes the packages as a host would. Their sources need no build, so are quicker.
  resolve: { alias: command === 'serve' || mode === 'sources' ? sourceAliases : [] },
}));
