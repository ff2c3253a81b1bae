import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import PracticeScreen from '../features/practice/PracticeScreen.js';
import ReviewScreen from '../features/review/ReviewScreen.js';
import { ChallengeScreen } from '../features/share/ChallengeScreen.js';
import { LINK_FAULTS, readLink } from '../games/links/links.js';
import { DeadEnd } from '../ui/navigation/DeadEnd.js';
import { useAnswer } from '../ui/navigation/waiting.js';

/** Opens a challenge, a replay or a position, or says why it cannot. */
export default function LinkScreen({ fragment }: { fragment: string }): ReactElement | null {
  const { t } = useLingui();
  const link = useAnswer(readLink, fragment);

  if (!link) return null;
  if (link.kind === 'challenge')
    return <ChallengeScreen challenge={link.challenge} link={fragment} />;
  if (link.kind === 'replay') return <ReviewScreen game={link.game} shared />;
  if (link.kind === 'position') return <PracticeScreen game={link.game} />;
  return <DeadEnd cause={t(LINK_FAULTS[link.kind])} />;
}
