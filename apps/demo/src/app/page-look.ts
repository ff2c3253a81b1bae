import { settings } from '../shared/settings.js';

function applyTheme(): void {
  const page = document.documentElement;
  page.dataset.theme = settings.getState().theme;
  const tint = getComputedStyle(page).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', tint);
}

/** Gives the chosen theme to the page and to the browser's own bar, from now on. */
export function followTheme(): void {
  applyTheme();
  settings.subscribe(applyTheme);
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', applyTheme);
}
