import { defineConfig } from '@lingui/cli';
import { formatter } from '@lingui/format-po';
import { LANGUAGES } from './src/shared/language/languages.js';

export default defineConfig({
  locales: Object.values(LANGUAGES).flatMap(({ locale }) => (locale === 'en' ? [] : locale)),
  sourceLocale: 'en',
  catalogs: [
    { path: '<rootDir>/src/shared/language/catalogues/{locale}', include: ['<rootDir>/src'] },
  ],
  format: formatter({ lineNumbers: false }),
});
