import { basename } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

/** The names of this package's source files that leave code in a site that imports `names`. */
async function filesBehind(names: string): Promise<string[]> {
  const { metafile } = await build({
    stdin: {
      contents: `export { ${names} } from '../src/index.ts'`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    format: 'esm',
    packages: 'external',
    metafile: true,
    write: false,
  });
  return Object.values(metafile.outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .map(([path]) => basename(path).replace(/\.tsx?$/, ''));
}

const PARTS = [
  'BoardEditor',
  'Gamepad',
  'HintButton',
  'Moves',
  'PowerUps',
  'Sounds',
  'SwipeArea',
  'TileFace',
  'Timer',
];
const THEIR_FILES = ['Comparison', 'cursor', 'gamepad', 'parts', 'speaker', 'tunes', 'use-picking'];

it('a bare Game2048 ships none of the optional parts', async () => {
  const optional = [...PARTS, ...THEIR_FILES];
  expect(await filesBehind(PARTS.join())).toEqual(expect.arrayContaining(optional));
  const bare = await filesBehind('Game2048');
  expect(bare).toContain('Game2048');
  expect(bare.filter((file) => optional.includes(file))).toEqual([]);
});
