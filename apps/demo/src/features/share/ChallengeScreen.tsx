import { Best, useGame, useTimePlayed } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Figure } from '../../ui/controls/Figure.js';
import { openChallenge } from '../../games/challenges.js';
import { MODES } from '../../games/modes.js';
import { formatTime } from '../../ui/language/format.js';
import type { Challenge } from '../../games/links/links.js';
import { GameScreen } from '../../screen/GameScreen.js';

/** The sender's score, or in a sprint their time. */
function ToBeat({ score, mode, ms }: Challenge): ReactElement | null {
  const { t } = useLingui();
  const { game, best } = useGame((state) => state);
  const played = useTimePlayed();

  if (!MODES[mode].sprint)
    return score > 0 ? (
      <Figure caption={best > score ? t`Beaten` : t`To beat`} value={score} />
    ) : (
      <Best />
    );
  if (!ms) return null;
  const beaten = game.state.won && !game.assisted && played < ms;
  return (
    <Figure caption={beaten ? t`Beaten` : t`To beat`} value={formatTime(ms, { tenths: true })} />
  );
}

export function ChallengeScreen({ challenge }: { challenge: Challenge }): ReactElement {
  const { t } = useLingui();
  const { mode } = challenge;
  return (
    <GameScreen
      kind="challenge"
      store={openChallenge(challenge)}
      mode={mode}
      subtitle={
        mode === 'classic' ? t`Challenge` : t`Challenge · ${{ mode: t(MODES[mode].title) }}`
      }
      figure={<ToBeat {...challenge} />}
    />
  );
}
