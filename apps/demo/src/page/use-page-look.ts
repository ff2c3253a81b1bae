import { useLayoutEffect } from 'react';
import { useLocale } from '../language/words.js';
import { useSettings } from '../settings/store.js';

/** Gives the chosen theme and language to the document, and the theme to the browser's own bar. */
export function usePageLook(): void {
  const { theme } = useSettings();
  const locale = useLocale();

  useLayoutEffect(() => {
    const page = document.documentElement;
    page.lang = locale;
    page.dataset.theme = theme;

    function tintBrowser(): void {
      const tint = getComputedStyle(page).backgroundColor;
      document.querySelector('meta[name=theme-color]')?.setAttribute('content', tint);
    }
    const scheme = matchMedia('(prefers-color-scheme: dark)');
    tintBrowser();
    scheme.addEventListener('change', tintBrowser);
    return () => scheme.removeEventListener('change', tintBrowser);
  }, [theme, locale]);
}
