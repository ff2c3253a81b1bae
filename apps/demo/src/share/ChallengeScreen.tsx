import { Best } from '@2048/react';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Figure } from '../controls/Figure.js';
import { useWords } from '../language/words.js';
import { GameScreen } from '../play/GameScreen.js';
import type { Challenge } from './links.js';
import { openChallenge } from './store.js';
import { words } from './words.js';

export function ChallengeScreen({ challenge }: { challenge: Challenge }): ReactElement {
  const say = useWords(words);
  const store = openChallenge(challenge);
  const { score } = challenge;
  const beaten = useStore(store, ({ best }) => best > score);
  const figure =
    score > 0 ? <Figure caption={beaten ? say.beaten : say.toBeat} value={score} /> : <Best />;
  return <GameScreen mode="challenge" store={store} subtitle={say.challenge} figure={figure} />;
}
