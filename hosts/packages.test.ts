import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { CHECKOUT, run, tool } from './setup/command.js';
import { PACKAGES, readManifest, tarballOf } from './setup/packages.js';

describe.concurrent.for(PACKAGES)('the tarball of %s', (name) => {
  const tarball = tarballOf(inject('scratch'), name);

  test('passes publint', async ({ expect }) => {
    const report = await run(CHECKOUT, [tool('publint'), 'run', '--strict', tarball]);
    expect(report).toContain('All good!');
  });

  test('passes arethetypeswrong', async ({ expect }) => {
    const flags = ['--profile=esm-only', '--no-definitely-typed', '--format=ascii'];
    const report = await run(CHECKOUT, [tool('attw'), tarball, ...flags]);
    expect(report).toContain('bundler: 🟢');
  });

  test('holds a README and the licence, and no sources or build notes', async ({ expect }) => {
    const files = (await run(CHECKOUT, ['tar', '-tzf', tarball])).trim().split('\n');
    expect(files).toEqual(expect.arrayContaining(['package/README.md', 'package/LICENSE']));
    expect(files.filter((file) => /\/(src|test)\/|tsbuildinfo/.test(file))).toEqual([]);
  });
});

// `pnpm pack` would lend a package the root's licence, but an install from git does not.
test.for(PACKAGES)('%s has its own copy of the licence', (name) => {
  const licenceIn = (folder: string): string =>
    readFileSync(join(CHECKOUT, folder, 'LICENSE'), 'utf8');
  expect(licenceIn(`packages/${name}`)).toBe(licenceIn('.'));
});

describe('the root manifest, which npm installs from git in place of @2048/react', () => {
  const root = readManifest('.');
  const react = readManifest('packages/react');

  test.for(['version', 'type', 'license', 'sideEffects'])('has the same %s', (field) => {
    expect(root).toHaveProperty(field, react[field]);
  });

  test.for(['main', 'types', 'alias', 'exports', 'files'])(
    'has the same %s, under packages/react',
    (field) => {
      const moved = JSON.stringify(root[field]).replaceAll('packages/react/', '');
      expect(JSON.parse(moved)).toEqual(react[field]);
    },
  );

  test('has the same dependencies, but carries core inside it', () => {
    const core = '@2048/core';
    expect(root.bundleDependencies).toEqual([core]);
    expect(root.dependencies).toEqual({ ...react.dependencies, [core]: 'file:packages/core' });
    expect(react.peerDependencies).toEqual({
      ...root.peerDependencies,
      [core]: `^${readManifest('packages/core').version}`,
    });
  });
});
