import type { Labels } from '@2048/react';
import { useEffect, useState } from 'react';
import { translations } from 'virtual:built';

/** The translation with this very tag, or else one of the same language: `pt-BR` for `pt`. */
function translationFor(lang: string): string | undefined {
  const tags = Object.keys(translations);
  const languageOf = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  return (
    tags.find((tag) => tag.toLowerCase() === lang.toLowerCase()) ??
    tags.find((tag) => languageOf(tag) === languageOf(lang))
  );
}

/** The labels for a `lang`. They are English until it has loaded, and if there is no translation. */
export function useLanguage(lang: string): Partial<Labels> | undefined {
  const tag = translationFor(lang);
  const [loaded, setLoaded] = useState<Record<string, Labels>>({});

  useEffect(() => {
    if (!tag) return;
    translations[tag]?.().then(
      (module) => setLoaded((others) => ({ ...others, [tag]: module.default })),
      (error: unknown) => console.error(`<game-2048> could not load its ${tag} labels`, error),
    );
  }, [tag]);

  if (tag && loaded[tag]) return loaded[tag];
  // In a page of another language, a screen reader has to be told that the game is in English.
  return /^(en\b|$)/i.test(lang) ? undefined : { locale: 'en' };
}
