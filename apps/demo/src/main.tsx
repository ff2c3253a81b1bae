// The style sheets come first, so that each feature's own can override them.
import '@2048/react/styles.css';
import './app/page.css';

import { i18n } from '@lingui/core';
import { I18nProvider } from '@lingui/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.js';
import { followTheme } from './app/page-look.js';
import { followLanguage } from './shared/language/language.js';

const app = document.getElementById('app');
if (!app) throw new Error('The page has no #app element');

followTheme();
void followLanguage().then(() =>
  createRoot(app).render(
    <StrictMode>
      <I18nProvider i18n={i18n}>
        <App />
      </I18nProvider>
    </StrictMode>,
  ),
);
