import { useGame } from '@2048/react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Figure } from '../controls/Figure.js';
import { useWords } from '../language/words.js';
import { FreeScreen } from '../play/FreeScreen.js';
import { GameScreen } from '../play/GameScreen.js';
import { words as playWords } from '../play/words.js';
import { holdsGame, openLoaded } from './loaded-game.js';
import { words } from './words.js';

function Moves(): ReactElement {
  const say = useWords(playWords);
  return <Figure caption={say.moves} value={useGame(({ game }) => game.state.moveCount)} />;
}

/** A game from a file, a pasted board or a replay. */
export default function LoadedScreen(): ReactElement {
  const say = useWords(words);
  const store = openLoaded();
  if (!useStore(store, holdsGame)) return <FreeScreen />;
  return <GameScreen mode="loaded" store={store} subtitle={say.loaded} figure={<Moves />} />;
}
