import { Board, GameRoot, NewGameButton, Score } from '@2048/react';
import { createRoot } from 'react-dom/client';
import './site.css';

createRoot(document.querySelector('main')).render(
  <GameRoot seed="guest" className="w-80">
    <Score className="bg-black text-white" />
    <Board />
    <NewGameButton className="rounded-none" />
  </GameRoot>,
);
