import { join } from 'node:path';
import type { Alias } from 'vite';

function source(entry: string, path: string): Alias {
  return {
    find: new RegExp(`^@2048/${entry}$`),
    replacement: join(import.meta.dirname, '../packages', path),
  };
}

/** Points the packages' public entries at their sources, so that an edit needs no build. */
export const sourceAliases: Alias[] = [
  source('core', 'core/src/index.ts'),
  source('solver', 'solver/src/index.ts'),
  source('react', 'react/src/index.ts'),
  source('react/locales', 'react/src/locales/index.ts'),
  source('react/styles.css', 'react/src/styles/index.css'),
];
