import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { chooseLocale, LOCALES } from '../../shared/language/languages.js';
import { useSettings } from '../../shared/settings.js';
import { Choice } from './fields.js';

/** What a language calls itself, so that its speakers find it whatever language is on show. */
function nameOf(locale: string): string {
  const name = new Intl.DisplayNames(locale, { type: 'language' }).of(locale) ?? locale;
  return name.charAt(0).toLocaleUpperCase(locale) + name.slice(1);
}

const OPTIONS = ['auto', ...LOCALES.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), 'en'))];

export function LanguageChoice(): ReactElement {
  const { t } = useLingui();
  const { language } = useSettings();
  return (
    <section>
      <Choice
        name="language"
        legend={t`Language`}
        options={OPTIONS}
        chosen={language === 'auto' ? language : chooseLocale([language])}
        look="segments languages"
      >
        {(option) => (option === 'auto' ? t`Auto` : <bdi lang={option}>{nameOf(option)}</bdi>)}
      </Choice>
      <p className="note">{t`The translations are model-written.`}</p>
    </section>
  );
}
