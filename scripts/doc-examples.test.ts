import { expect, test } from 'vitest';
import { faultsIn, findExamples } from './doc-examples.js';

function fenced(language: string, ...lines: string[]): string {
  return ['```' + language, ...lines, '```', ''].join('\n');
}

test('finds the ts and tsx blocks, indented ones too, and no others', () => {
  const page = [
    fenced('sh', 'npm start'),
    fenced('ts', 'first'),
    fenced('', 'plain'),
    fenced('tsx title="App"', 'second').replace(/^(?=.)/gm, '  '),
  ].join('\n');

  expect(findExamples('page.md', page)).toEqual([
    { page: 'page.md', line: 6, extension: 'ts', code: 'first\n' },
    { page: 'page.md', line: 14, extension: 'tsx', code: '  second\n' },
  ]);
});

test("names each fault by its page's line, and passes a sound example", () => {
  const use = "import { Game2048 } from '@2048/react';";
  const page = [
    fenced('tsx', use, "import '@2048/react/styles.css';", 'const game = <Game2048 />;'),
    fenced('tsx', use, '<Game2048 theme="neon" />;'),
    fenced('ts', 'console.log(game);'),
    fenced('ts', "import '@2048/react/style.css';"),
    fenced('ts', 'const open = (;'),
  ].join('');

  expect(faultsIn(findExamples('page.md', page))).toEqual([
    expect.stringMatching(/^page.md:8: .*"neon"/),
    expect.stringMatching(/^page.md:11: Cannot find name 'game'/),
    expect.stringMatching(/^page.md:14: .*style.css/),
    expect.stringMatching(/^page.md:17: Expression expected/),
  ]);
});
