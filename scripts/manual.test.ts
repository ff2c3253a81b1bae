// Holds the hosts' manual to what the package really has.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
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
