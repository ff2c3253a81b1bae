// Which browsers have a feature, by MDN's compatibility data.
import { createRequire } from 'node:module';
import type { Identifier } from '@mdn/browser-compat-data';

/** The oldest version of each browser that something runs in. */
export type Floor = Readonly<Record<'chrome' | 'firefox' | 'safari', string>>;

/** A feature that a file uses, by its path in the data, such as `css.selectors.has`. */
export interface Use {
  readonly line: number;
  readonly feature: string;
  /** A vendor's prefix that the file also writes it with. */
  readonly prefix?: string;
}

const DATA: Identifier = createRequire(import.meta.url)('@mdn/browser-compat-data');

export function entryAt(path: string): Identifier | undefined {
  return path
    .split('.')
    .reduce<Identifier | undefined>(
      (entry, key) => (entry && Object.hasOwn(entry, key) ? entry[key] : undefined),
      DATA,
    );
}

export function isFeature(path: string): boolean {
  return entryAt(path)?.__compat !== undefined;
}

function isBy(version: string | false | undefined, floor: string): boolean {
  if (!version || version === 'preview') return false;
  return version.replace('≤', '').localeCompare(floor, 'en', { numeric: true }) <= 0;
}

/** The browsers at the floor that lack a feature. Safari means the iPhone's too. */
export function lacking({ feature, prefix }: Use, floor: Floor): string[] {
  const support = entryAt(feature)?.__compat?.support ?? {};
  const browsers = [
    ['chrome', floor.chrome],
    ['firefox', floor.firefox],
    ['safari', floor.safari],
    ['safari_ios', floor.safari],
  ] as const;

  return browsers.flatMap(([browser, version]) => {
    const has = [support[browser] ?? []].flat().some((span) => {
      const plain =
        !span.flags && !span.alternative_name && [undefined, prefix].includes(span.prefix);
      return plain && isBy(span.version_added, version) && !isBy(span.version_removed, version);
    });
    return has ? [] : [`${browser} ${version}`];
  });
}
