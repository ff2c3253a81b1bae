import { readdirSync } from 'node:fs';

// Nothing here is for the packages' sake.
export default {
  build: { rolldownOptions: { input: readdirSync('.').filter((file) => file.endsWith('.html')) } },
};
