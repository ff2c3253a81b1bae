import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { PRESET_TITLES, PRESETS } from '../../games/modes.js';
import { chooseLocale, LOCALES } from '../../ui/language/languages.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { openPanel } from '../../ui/navigation/place.js';
import { ANIMATIONS, THEMES, useSettings } from '../../ui/settings.js';
import { LanguageNotice, SettingsNotice } from '../../ui/notices.js';
import { Choice, Stepper, Switch, UndoChoice } from './fields.js';
import './settings.css';
import './swatches.css';

/** What a language calls itself, so that its speakers find it whatever language is on show. */
function nameOf(locale: string): string {
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  return name.charAt(0).toLocaleUpperCase(locale) + name.slice(1);
}

const LANGUAGES = ['auto', ...LOCALES.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'))];

function LanguageChoice(): ReactElement {
  const { t } = useLingui();
  const { language } = useSettings();
  return (
    <section>
      <Choice
        name="language"
        legend={t`Language`}
        options={LANGUAGES}
        chosen={language === 'auto' ? language : chooseLocale([language])}
        look="segments languages"
      >
        {(option) => (option === 'auto' ? t`Auto` : <bdi lang={option}>{nameOf(option)}</bdi>)}
      </Choice>
      <LanguageNotice />
      <p className="note">{t`The translations are model-written.`}</p>
    </section>
  );
}

export default function SettingsPanel(): ReactElement {
  const { t } = useLingui();
  const explained = {
    classic: t`Merges score points. One new tile in ten is\u00a0a\u00a04.`,
    tally: t`The score is the sum of the board. One new tile in four is\u00a0a\u00a04.`,
  };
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
      <div className="pair">
        <Stepper name="rows" legend={t`Rows`} fewer={t`Fewer rows`} more={t`More rows`} />
        <Stepper name="cols" legend={t`Columns`} fewer={t`Fewer columns`} more={t`More columns`} />
      </div>
      <section>
        <Choice name="preset" legend={t`Rules`} options={PRESETS} look="cards">
          {(preset) => (
            <>
              {t(PRESET_TITLES[preset])} <span className="note">{explained[preset]}</span>
            </>
          )}
        </Choice>
        <p className="note">{t`Each size and rule set keeps its own game, so trying another loses nothing.`}</p>
      </section>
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
