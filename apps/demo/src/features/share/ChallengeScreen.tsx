import { createGame } from '@2048/core';
import { Best, useGame, useTimePlayed } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import { Figure } from '../../ui/controls/Figure.js';
import { keepLink } from '../../games/archive/keeper.js';
import { isDailyOpen } from '../../games/contest.js';
import { seedOf, today } from '../../games/days.js';
import { challengeSlot } from '../../games/slot-names.js';
import { openSlot } from '../../games/slots.js';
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

interface ChallengeProps {
  challenge: Challenge;
  /** The fragment that it came in. */
  link: string;
}

function ChallengeGame({ challenge, link }: ChallengeProps): ReactElement {
  const { t } = useLingui();
  const { seed, rules, mode } = challenge;
  const slot = challengeSlot(challenge);
  useEffect(() => keepLink(slot, link), [slot, link]);
  return (
    <GameScreen
      kind="challenge"
      store={openSlot(slot, createGame({ seed, rules }))}
      mode={mode}
      subtitle={
        mode === 'classic' ? t`Challenge` : t`Challenge · ${{ mode: t(MODES[mode].title) }}`
      }
      figure={<ToBeat {...challenge} />}
    />
  );
}

/** A challenge on today's tiles would be a rehearsal, so it leads to the daily game itself. */
export function ChallengeScreen(props: ChallengeProps): ReactElement | null {
  const { seed } = props.challenge;
  const [isDaily] = useState(() => seed === seedOf(today()) || isDailyOpen(seed));
  useEffect(() => {
    if (isDaily) location.replace('#daily');
  }, [isDaily]);
  return isDaily ? null : <ChallengeGame {...props} />;
}
