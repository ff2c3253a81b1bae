import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Select } from '../../ui/controls/Select.js';
import { chooseLocale, LOCALES } from '../../ui/language/languages.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { openPanel } from '../../ui/navigation/place.js';
import {
  ANIMATIONS,
  changeSettings,
  THEMES,
  UNDO_CHOICES,
  useSettings,
} from '../../ui/settings.js';
import { LanguageNotice, SettingsNotice } from '../../ui/notices.js';
import { Choice, Switch } from './fields.js';
import './settings.css';
import './swatches.css';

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

function UndoChoice(): ReactElement {
  const { t } = useLingui();
  const names = {
    off: t({ message: 'Off', context: 'undos' }),
    three: t`Three`,
    free: t`Unlimited`,
  };
  return (
    <Choice name="undo" legend={t`Undos in a game`} options={UNDO_CHOICES} look="segments">
      {(undo) => names[undo]}
    </Choice>
  );
}

export default function SettingsPanel(): ReactElement {
  const { t } = useLingui();
  const themes = {
    auto: t`Auto`,
    light: t`Light`,
    dark: t`Dark`,
    classic: t({ message: 'Classic', context: 'theme' }),
    mint: t`Mint`,
    console: t`Console`,
  };
  const animations = { off: t`Off`, slow: t`Slow`, normal: t`Normal`, fast: t`Fast` };

  return (
    <Panel title={t`Settings`}>
      <SettingsNotice />
      <UndoChoice />
      <Choice name="theme" legend={t`Theme`} options={THEMES} look="swatches">
        {(theme) => (
          <>
            <span className="swatch" data-swatch={theme} />
            {themes[theme]}
          </>
        )}
      </Choice>
      <Choice name="animation" legend={t`Animation`} options={ANIMATIONS} look="segments">
        {(animation) => animations[animation]}
      </Choice>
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
