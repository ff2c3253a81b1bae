import type { Language } from '../../shared/language/languages.js';
import { settingsFormat, SLIDE_MS, type Settings } from '../../shared/settings.js';

/** The packages are on no registry, so npm takes them from git: a public address, or a clone. */
export function installCommand(gitUrl: string): string {
  return `npm install @2048/react@git+${gitUrl || 'file:///path/to/your/clone'}`;
}

function only(condition: boolean, item: string): string[] {
  return condition ? [item] : [];
}

/** A component that looks and plays as the settings say. Defaults are left out. */
export function componentSource(settings: Settings, language: Language): string {
  const { rows, cols, preset, theme, animation, undo, directionButtons } = settings;
  const usual = settingsFormat.empty;
  const tally = preset === 'tally';
  const chinese = language === 'zh';

  const names = [
    'Game2048',
    ...only(directionButtons, 'DirectionButtons'),
    ...only(tally, 'presets'),
  ];
  const rules = [
    ...only(tally, '...presets.tally'),
    ...only(rows !== usual.rows || cols !== usual.cols, `rows: ${rows}, cols: ${cols}`),
    ...only(undo === 'three', 'maxUndos: 3'),
  ];
  const props = [
    'storageKey="2048"',
    ...only(rules.length > 0, `rules={{ ${rules.join(', ')} }}`),
    ...only(theme !== usual.theme, `theme="${theme}"`),
    ...only(animation !== usual.animation, `animationDuration={${SLIDE_MS[animation]}}`),
    ...only(undo === 'off', 'undo={false}'),
    ...only(chinese, 'labels={zhCN}'),
  ];
  const close = directionButtons ? ['>', '  <DirectionButtons />', '</Game2048>'] : ['/>'];
  const element = ['<Game2048', ...props.map((prop) => `  ${prop}`), ...close];
  const body =
    props.length === 1 && !directionButtons
      ? [`return <Game2048 ${props.join(' ')} />;`]
      : ['return (', ...element.map((line) => `  ${line}`), ');'];

  return [
    `import { ${names.join(', ')} } from '@2048/react';`,
    ...only(chinese, "import { zhCN } from '@2048/react/locales';"),
    "import '@2048/react/styles.css';",
    '',
    'export function Game() {',
    ...body.map((line) => `  ${line}`),
    '}',
  ].join('\n');
}
