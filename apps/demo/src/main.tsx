// The style sheets come first, so that each feature's own can override them.
import '@2048/react/styles.css';
import './page/page.css';

import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './App.js';

const app = document.getElementById('app');
if (!app) throw new Error('The page has no #app element');

createRoot(app).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
