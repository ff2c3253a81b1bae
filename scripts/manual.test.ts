// Holds the hosts' manual to what the package really has.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { describe, expect, test } from 'vitest';
import * as entry from '../packages/react/src/index.js';
import { zhCN } from '../packages/react/src/locales/index.js';

const ROOT = join(import.meta.dirname, '..');

function page(name: string): string {
  return readFileSync(join(ROOT, 'docs', name), 'utf8');
}

describe('docs/theming.md', () => {
  const { outputFiles } = buildSync({
    entryPoints: [join(ROOT, 'packages/react/src/styles/index.css')],
    bundle: true,
    minifyWhitespace: true,
    write: false,
  });
  const styles = outputFiles.map(({ text }) => text).join('');
  const rows = [...page('theming.md').matchAll(/^\| `(--g2048-[\w-]+)`.*/gm)];

  test('lists exactly the variables that the style sheet has', () => {
    const inStyles = new Set(styles.match(/--g2048-[\w-]+/g));
    expect(inStyles).toContain('--g2048-accent');
    expect(rows.map(([, name = '']) => name).sort()).toEqual([...inStyles].sort());
  });

  test('gives the defaults that the style sheet has', () => {
    const stale = rows.flatMap(([row, name]) => {
      const uses = styles.match(new RegExp(`var\\(${name},[^;}]*`, 'g'))?.join() ?? '';
      const defaults =
        row
          .split('|')
          .slice(3)
          .join()
          .match(/(?<=`)[#\w][^`]*(?=`)/g) ?? [];
      return defaults.filter((value) => !uses.includes(value)).map((value) => `${name}: ${value}`);
    });
    expect(stale).toEqual([]);
  });
});

test.each([
  ['export', Object.keys(entry)],
  ['field of the store', Object.keys(entry.createGameStore().getState())],
  ['label', Object.keys(zhCN).filter((label) => !label.startsWith('refusal.'))],
])('the manual names every %s', (_, names) => {
  const text = page('embedding.md') + page('ways-to-play.md') + page('saves.md');
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(text))).toEqual([]);
});

test('every link between pages leads to a page and a heading', () => {
  const inDocs = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' });
  const pages = [
    '../README.md',
    '../CHANGELOG.md',
    ...inDocs.filter((name) => name.endsWith('.md')),
  ];
  const anchorsOf = (name: string): string[] =>
    [...page(name).matchAll(/^#+ (.*)/gm)].map(([, title = '']) =>
      title
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const links = pages.flatMap((from) =>
    [...page(from).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
      from,
      to: path ? join(dirname(from), path) : from,
      anchor,
    })),
  );
  const broken = links.filter(
    ({ to, anchor }) =>
      !existsSync(join(ROOT, 'docs', to)) || (anchor && !anchorsOf(to).includes(anchor)),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(broken).toEqual([]);
});
