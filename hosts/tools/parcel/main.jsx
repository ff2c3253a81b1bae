import { Game2048, HintButton } from '@2048/react';
import { zhCN } from '@2048/react/locales';
import '@2048/react/styles.css';
import { createCoach } from '@2048/solver';
import { createRoot } from 'react-dom/client';

createRoot(document.querySelector('main')).render(
  <Game2048 seed="guest" labels={{ score: zhCN.score }}>
    <HintButton coach={createCoach()} />
  </Game2048>,
);
