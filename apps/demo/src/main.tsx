// The style sheets come first, so that each feature's own can override them.
import '@2048/react/styles.css';
import './app/page.css';

import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.js';
import { receiveDropsAndPastes } from './features/files/offer.js';
import { followLanguage } from './ui/language/language.js';
import { guardSecondTaps } from './ui/navigation/second-tap.js';
import { settings } from './ui/settings.js';

/** Gives the chosen theme to the page and to the browser's own bar. */
function applyTheme(): void {
  const page = document.documentElement;
  page.dataset.theme = settings.getState().theme;
  const tint = getComputedStyle(page).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', tint);
}

const app = document.getElementById('app');
if (!app) throw new Error('The page has no #app element');

receiveDropsAndPastes();
guardSecondTaps();
applyTheme();
settings.subscribe(applyTheme);
matchMedia('(prefers-color-scheme: dark)').addEventListener('change', applyTheme);

// Without the archive there is nothing to count, and the slots tell the player so.
import('./games/archive/countdowns.js').then(
  ({ watchCountdowns }) => watchCountdowns(),
  () => {},
);

if (import.meta.env.PROD)
  addEventListener('load', () => {
    // Without it the site still plays, though not offline.
    import('./app/offline.js').then(({ workOffline }) => workOffline()).catch(() => {});
  });

void followLanguage().then(() =>
  createRoot(app).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <App />
      </I18nProvider>
    </StrictMode>,
  ),
);
