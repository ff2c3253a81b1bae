import { Best } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Figure } from '../../shared/controls/Figure.js';
import { openChallenge } from '../../shared/games/challenges.js';
import type { Challenge } from '../../shared/links/links.js';
import { GameScreen } from '../../shared/screen/GameScreen.js';

export function ChallengeScreen({ challenge }: { challenge: Challenge }): ReactElement {
  const { t } = useLingui();
  const store = openChallenge(challenge);
  const { score } = challenge;
  const beaten = useStore(store, ({ best }) => best > score);
  const figure =
    score > 0 ? <Figure caption={beaten ? t`Beaten` : t`To beat`} value={score} /> : <Best />;
  return <GameScreen kind="challenge" store={store} subtitle={t`Challenge`} figure={figure} />;
}
