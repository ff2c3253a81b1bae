import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { componentSource, elementSource, installCommand } from '../src/features/embed/snippets.js';
import { settingsFormat, type Settings } from '../src/ui/settings.js';

const README = readFileSync(new URL('../../../README.md', import.meta.url), 'utf8');
const SITE = 'https://example.com/2048/index.html';
const usual = settingsFormat.empty;
const changed = {
  ...usual,
  rows: 3,
  preset: 'tally',
  mode: 'power-ups',
  theme: 'mint',
  animation: 'off',
  undo: 'off',
  directionButtons: true,
  vibration: true,
} as const;

test('the install command and the usual code are the README’s', () => {
  expect(README).toContain(`sh\n${installCommand('')}\n\`\`\``);
  expect(README).toContain(`tsx\n${componentSource(usual, 'en')}\n\`\`\``);
  expect(installCommand('https://example.com/2048.git')).toBe(
    `git clone https://example.com/2048.git /path/to/the/clone\n${installCommand('')}`,
  );
});

test('every other setting shows, with its import', () => {
  expect(componentSource(changed, 'zh-CN')).toBe(`\
import { Game2048, PowerUps, DirectionButtons, Sounds } from '@2048/react';
import { zhCN } from '@2048/react/locales';
import '@2048/react/styles.css';

export default function Page() {
  return (
    <Game2048
      storageKey="2048"
      rules={{ rows: 3, cols: 4, fourChance: 0.25, scoring: 'total', powerUps: true }}
      theme="mint"
      animationDuration={0}
      undo={false}
      labels={zhCN}
    >
      <PowerUps />
      <DirectionButtons />
      <Sounds volume={0} vibrate />
    </Game2048>
  );
}`);
});

test.each<[Partial<Settings>, string]>([
  [{ mode: 'time-attack' }, '<Timer limitMs={180000} realTime />'],
  [{ mode: 'sprint-512', undo: 'three' }, 'rules={{ target: 512 }}\n      undo={false}'],
  [{ undo: 'three' }, 'rules={{ maxUndos: 3 }}'],
  [{ keys: { hint: ['?', "'"] } }, `hint: ['?', "'"],`],
])('%j gives %s', (changes, code) => {
  expect(componentSource({ ...usual, ...changes }, 'en')).toContain(code);
});

test('the element follows the same settings, and takes its script from beside the page', () => {
  const script =
    '<script defer src="https://example.com/2048/game-2048/classic/game-2048.js"></script>';
  expect(elementSource(usual, 'en', SITE)).toBe(
    `${script}\n<game-2048 storage-key="2048"></game-2048>`,
  );
  expect(elementSource(changed, 'zh-CN', SITE).replaceAll(/\s+/g, ' ')).toBe(
    `${script} <game-2048 storage-key="2048" rows="3" cols="4" four-chance="0.25" scoring="total" power-ups theme="mint" animation-duration="0" undo="false" lang="zh-CN" direction-buttons vibrate ></game-2048>`,
  );
});

test.each<[Partial<Settings>, string]>([
  [{ mode: 'time-attack' }, 'undo="false" limit-ms="180000" real-time'],
  [{ mode: 'sprint-512' }, 'target="512" undo="false" timer real-time'],
  [{ sound: true }, ' sound '],
  [{ keys: { hint: ["'", '&'] } }, '"hint":["&#39;","&amp;"]'],
])('for the element, %j gives %s', (changes, code) => {
  expect(elementSource({ ...usual, ...changes }, 'en', SITE).replaceAll(/\s+/g, ' ')).toContain(
    code,
  );
});
