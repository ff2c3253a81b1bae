import { Game2048 } from '@2048/react';
import '@2048/react/styles.css';
import { createRoot } from 'react-dom/client';
import { GAMES } from './games.js';

createRoot(document.body.appendChild(document.createElement('main'))).render(
  <Game2048
    storageKey="bench"
    keyboard="page"
    game={GAMES[location.search.slice(1)]?.()}
    onMove={() => window.moves++}
  />,
);
