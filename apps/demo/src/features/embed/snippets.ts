import { presets } from '@2048/core';
import { MODES } from '../../games/modes.js';
import { keysInUse, settingsFormat, SLIDE_MS, type Settings } from '../../ui/settings.js';

const CLONE = '/path/to/the/clone';
const usual = settingsFormat.empty;

function only<Item>(condition: unknown, ...items: Item[]): Item[] {
  return condition ? items : [];
}

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}

/** The README's commands. Where the repository's address is known, one to clone it goes first. */
export function installCommand(gitUrl: string): string {
  return [
    ...only(gitUrl, `git clone ${gitUrl} ${CLONE}`),
    `(cd ${CLONE} && npm run tarballs)`,
    `npm install ${CLONE}/tarballs/*.tgz`,
  ].join('\n');
}

/** The rules that the settings and their mode change. */
function changedRules({ rows, cols, preset, mode, undo }: Settings): [string, unknown][] {
  return Object.entries({
    ...((rows !== usual.rows || cols !== usual.cols) && { rows, cols }),
    ...(preset !== usual.preset && presets[preset]),
    ...MODES[mode].rules,
    ...(undo === 'three' && { maxUndos: 3 }),
  });
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  return typeof value === 'string' && !/['\\]/.test(value) ? `'${value}'` : JSON.stringify(value);
}

/** The parts that the settings and their mode add, each as its name and then its props. */
function addedParts({ mode, directionButtons, sound, vibration }: Settings): string[][] {
  const { rules, limitMs, sprint } = MODES[mode];
  return [
    ...only(limitMs || sprint, ['Timer', ...only(limitMs, `limitMs={${limitMs}}`)]),
    ...only(rules.powerUps, ['PowerUps']),
    ...only(directionButtons, ['DirectionButtons']),
    ...only(sound || vibration, [
      'Sounds',
      ...only(!sound, 'volume={0}'),
      ...only(vibration, 'vibrate'),
    ]),
  ];
}

/** A page whose game looks and plays as the settings say. Defaults are left out. */
export function componentSource(settings: Settings, locale: string): string {
  const { theme, animation, undo, keys } = settings;
  const labels = locale !== 'en' && locale.replace('-', '');
  const rules = changedRules(settings).map(([name, value]) => `${name}: ${literal(value)}`);
  const keyLines = Object.entries(keysInUse(keys)).map(
    ([name, all]) => `${name}: ${literal(all)},`,
  );
  const parts = addedParts(settings);

  const props = [
    'storageKey="2048"',
    ...only(rules.length, `rules={{ ${rules.join(', ')} }}`),
    ...only(theme !== usual.theme, `theme="${theme}"`),
    ...only(animation !== usual.animation, `animationDuration={${SLIDE_MS[animation]}}`),
    ...only(undo === 'off', 'undo={false}'),
    ...only(labels, `labels={${labels}}`),
    ...only(Object.keys(keys).length, 'keys={{', ...indent(keyLines), '}}'),
  ];
  const children = parts.map((part) => `<${part.join(' ')} />`);
  const close = parts.length > 0 ? ['>', ...indent(children), '</Game2048>'] : ['/>'];
  const body =
    props.length === 1 && parts.length === 0
      ? [`return <Game2048 ${props.join(' ')} />;`]
      : ['return (', ...indent(['<Game2048', ...indent(props), ...close]), ');'];

  return [
    `import { ${['Game2048', ...parts.map(([name]) => name)].join(', ')} } from '@2048/react';`,
    ...only(labels, `import { ${labels} } from '@2048/react/locales';`),
    "import '@2048/react/styles.css';",
    '',
    'export default function Page() {',
    ...indent(body),
    '}',
  ].join('\n');
}

/** The same for a page without React, as far as the element's attributes go. */
export function elementSource(settings: Settings, locale: string, site: string): string {
  const { theme, animation, undo } = settings;
  const attributes = [
    'storage-key="2048"',
    ...changedRules(settings).map(([name, value]) => {
      const attribute = name.replaceAll(/[A-Z]/g, '-$&').toLowerCase();
      return value === true ? attribute : `${attribute}="${String(value)}"`;
    }),
    ...only(theme !== usual.theme, `theme="${theme}"`),
    ...only(animation !== usual.animation, `animation-duration="${SLIDE_MS[animation]}"`),
    ...only(undo === 'off', 'undo="false"'),
    ...only(locale !== 'en', `lang="${locale}"`),
  ];
  return [
    `<script type="module" src="${new URL('game-2048.js', site).href}"></script>`,
    ...(attributes.length === 1
      ? [`<game-2048 ${attributes.join(' ')}></game-2048>`]
      : ['<game-2048', ...indent(attributes), '></game-2048>']),
  ].join('\n');
}
