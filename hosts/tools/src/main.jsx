// Bundled by esbuild, with the manual's command. The test copies the manual's coach.js in.
import { Game2048, HintButton } from '@2048/react';
import '@2048/react/styles.css';
import { createCoach } from '@2048/solver';
import { createRoot } from 'react-dom/client';
import { coach } from './coach.js';

createRoot(document.querySelector('main')).render(
  <Game2048 seed="guest">
    <HintButton coach={location.search === '?no-worker' ? createCoach() : coach} />
  </Game2048>,
);
