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
function changedRules(settings: Settings): [string, unknown][] {
  const { rows, cols, preset, mode } = settings;
  return Object.entries({
    ...((rows !== usual.rows || cols !== usual.cols) && { rows, cols }),
    ...(preset !== usual.preset && presets[preset]),
    ...MODES[mode].rules,
    ...(undoOf(settings) === 'three' && { maxUndos: 3 }),
  });
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  return typeof value === 'string' && !/['\\]/.test(value) ? `'${value}'` : JSON.stringify(value);
}

/** A contest has no undo. */
function undoOf({ mode, undo }: Settings): Settings['undo'] {
  return MODES[mode].contest ? 'off' : undo;
}

/** The parts that the settings and their mode add, each as its name and then its props. */
function addedParts(settings: Settings): string[][] {
  const { mode, directionButtons, sound, vibration } = settings;
  const { rules, timed, limitMs } = MODES[mode];
  return [
    ...only(timed, ['Timer', ...only(limitMs, `limitMs={${limitMs}}`), 'realTime']),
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
  const { theme, animation, keys } = settings;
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
    ...only(undoOf(settings) === 'off', 'undo={false}'),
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

/** The same for a page without React. The classic script needs no CORS header from this site's host. */
export function elementSource(settings: Settings, locale: string, site: string): string {
  const { theme, animation, keys, directionButtons, sound, vibration } = settings;
  const { timed, limitMs } = MODES[settings.mode];
  const keysText = JSON.stringify(keysInUse(keys))
    .replaceAll('&', '&amp;')
    .replaceAll("'", '&#39;');
  const attributes = [
    'storage-key="2048"',
    ...changedRules(settings).map(([name, value]) => {
      const attribute = name.replaceAll(/[A-Z]/g, '-$&').toLowerCase();
      return value === true ? attribute : `${attribute}="${String(value)}"`;
    }),
    ...only(theme !== usual.theme, `theme="${theme}"`),
    ...only(animation !== usual.animation, `animation-duration="${SLIDE_MS[animation]}"`),
    ...only(undoOf(settings) === 'off', 'undo="false"'),
    ...only(locale !== 'en', `lang="${locale}"`),
    ...only(Object.keys(keys).length, `keys='${keysText}'`),
    ...only(timed, limitMs ? `limit-ms="${limitMs}"` : 'timer', 'real-time'),
    ...only(directionButtons, 'direction-buttons'),
    ...only(sound, 'sound'),
    ...only(vibration, 'vibrate'),
  ];
  return [
    `<script defer src="${new URL('game-2048/classic/game-2048.js', site).href}"></script>`,
    ...(attributes.length === 1
      ? [`<game-2048 ${attributes.join(' ')}></game-2048>`]
      : ['<game-2048', ...indent(attributes), '></game-2048>']),
  ].join('\n');
}
