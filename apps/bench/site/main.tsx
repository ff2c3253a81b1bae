import { Game2048 } from '@2048/react';
import '@2048/react/styles.css';
import { createRoot } from 'react-dom/client';

const side = Number(new URLSearchParams(location.search).get('side') ?? 4);

createRoot(document.body.appendChild(document.createElement('main'))).render(
  <Game2048
    storageKey="bench"
    keyboard="page"
    rules={{ rows: side, cols: side, target: 2 ** 30 }}
    onMove={() => window.moves++}
  />,
);
