import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';

const CATALOGUES = join(import.meta.dirname, 'src/ui/language/catalogues');

export default defineConfig({
  locales: readdirSync(CATALOGUES)
    .filter((file) => file.endsWith('.po'))
    .map((file) => basename(file, '.po')),
  sourceLocale: 'en',
  catalogs: [{ path: `${CATALOGUES}/{locale}`, include: ['<rootDir>/src'] }],
  format: formatter({ lineNumbers: false }),
});
