import { TileFace, type Theme } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Select } from '../../ui/controls/Select.js';
import { chooseLocale, LOCALES } from '../../ui/language/languages.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { openPanel } from '../../ui/navigation/place.js';
import { changeSettings, useSettings } from '../../ui/settings.js';
import { LanguageNotice, SettingsNotice } from '../../ui/notices.js';
import { Choice, Switch } from './fields.js';

/** What a language calls itself, so that its speakers find it whatever language is on show. */
function nameOf(locale: string): string {
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  return name.charAt(0).toLocaleUpperCase(locale) + name.slice(1);
}

const LANGUAGES = LOCALES.map((locale) => [locale, nameOf(locale)] as const).sort(([, a], [, b]) =>
  a.localeCompare(b, 'en'),
);

function LanguageChoice(): ReactElement {
  const { t } = useLingui();
  const { language } = useSettings();
  return (
    <section>
      <h3>{t`Language`}</h3>
      <Select<string>
        label={t`Language`}
        value={language === 'auto' ? language : chooseLocale([language])}
        options={[['auto', t`Auto`], ...LANGUAGES]}
        onChange={(chosen) => changeSettings({ language: chosen })}
      />
      <LanguageNotice />
      <p className="note">{t`The translations are model-written.`}</p>
    </section>
  );
}

/** Two tiles on a theme's page. That of `auto` is half light and half dark. */
function Swatch({ theme, children }: { theme: Theme; children: string }): ReactElement {
  const halves: Theme[] = theme === 'auto' ? ['light', 'dark'] : [theme, theme];
  return (
    <>
      <span className="swatch" aria-hidden>
        {halves.map((half, at) => (
          <span key={at} data-theme={half}>
            <TileFace value={at === 0 ? 8 : 512} theme={half} />
          </span>
        ))}
      </span>
      {children}
    </>
  );
}

export default function SettingsPanel(): ReactElement {
  const { t } = useLingui();
  const undos = {
    off: t({ message: 'Off', context: 'undos' }),
    three: t`Three`,
    free: t`Unlimited`,
  };
  const themes = {
    auto: <Swatch theme="auto">{t`Auto`}</Swatch>,
    light: <Swatch theme="light">{t`Light`}</Swatch>,
    dark: <Swatch theme="dark">{t`Dark`}</Swatch>,
    classic: <Swatch theme="classic">{t({ message: 'Classic', context: 'theme' })}</Swatch>,
    mint: <Swatch theme="mint">{t`Mint`}</Swatch>,
    console: <Swatch theme="console">{t`Console`}</Swatch>,
  };
  const animations = { off: t`Off`, slow: t`Slow`, normal: t`Normal`, fast: t`Fast` };

  return (
    <Panel title={t`Settings`}>
      <SettingsNotice />
      <Choice name="undo" legend={t`Undos in a game`} look="segments" options={undos} />
      <Choice name="theme" legend={t`Theme`} look="swatches" options={themes} />
      <Choice name="animation" legend={t`Animation`} look="segments" options={animations} />
      <LanguageChoice />
      <div>
        <Switch name="clock" label={t`Show time and moves`} />
        <Switch name="sound" label={t`Sound`} />
        {'vibrate' in navigator && <Switch name="vibration" label={t`Vibration`} />}
        <Switch name="directionButtons" label={t`Direction buttons`} />
      </div>
      <Button onClick={() => openPanel('keys')}>{t`Change keys`}</Button>
    </Panel>
  );
}
