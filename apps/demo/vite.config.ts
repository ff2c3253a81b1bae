import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sourceAliases } from '../../scripts/sources.js';

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [react()],
  // The build takes the packages as a host would. While serving, an edit to one shows at once.
  resolve: { alias: command === 'serve' ? sourceAliases : [] },
}));
