import { Game2048 } from '@2048/react';
import '@2048/react/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

const app = document.getElementById('app');
if (!app) throw new Error('The page has no #app element');

createRoot(app).render(
  <StrictMode>
    <main>
      <h1>2048</h1>
      <Game2048 storageKey="2048" keyboard="page" />
      <p>Swipe, or use the arrow keys, to join equal tiles and reach 2048.</p>
    </main>
  </StrictMode>,
);
