import { expect, test } from 'vitest';
import { componentSource, installCommand } from '../src/features/embed/snippets.js';
import { settingsFormat } from '../src/shared/settings.js';

test.each([
  ['https://example.com/2048.git', 'npm install @2048/react@git+https://example.com/2048.git'],
  ['', 'npm install @2048/react@git+file:///path/to/your/clone'],
])('the git address %j gives its install command', (gitUrl, command) => {
  expect(installCommand(gitUrl)).toBe(command);
});

test('the usual settings need one prop', () => {
  expect(componentSource(settingsFormat.empty, 'en')).toBe(`\
import { Game2048 } from '@2048/react';
import '@2048/react/styles.css';

export function Game() {
  return <Game2048 storageKey="2048" />;
}`);
});

test('every other setting shows, with its import', () => {
  const changes = {
    rows: 3,
    preset: 'tally',
    theme: 'mint',
    animation: 'off',
    undo: 'off',
    directionButtons: true,
  } as const;
  expect(componentSource({ ...settingsFormat.empty, ...changes }, 'zh')).toBe(`\
import { Game2048, DirectionButtons, presets } from '@2048/react';
import { zhCN } from '@2048/react/locales';
import '@2048/react/styles.css';

export function Game() {
  return (
    <Game2048
      storageKey="2048"
      rules={{ ...presets.tally, rows: 3, cols: 4 }}
      theme="mint"
      animationDuration={0}
      undo={false}
      labels={zhCN}
    >
      <DirectionButtons />
    </Game2048>
  );
}`);
});
