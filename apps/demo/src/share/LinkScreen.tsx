import { useCallback, type ReactElement } from 'react';
import { useWords } from '../language/words.js';
import { DeadEnd } from '../navigation/DeadEnd.js';
import { ReplayScreen } from '../replay/ReplayScreen.js';
import { ChallengeScreen } from './ChallengeScreen.js';
import { readLink, readReplay, type Link } from './links.js';
import { useAnswer } from '../navigation/use-answer.js';
import { words } from './words.js';

interface LinkScreenProps {
  fragment: string;
  /** A game from this browser to replay, in place of one from the fragment. */
  save: string;
}

/** Opens a challenge or a replay, or says why it cannot. */
export default function LinkScreen({ fragment, save }: LinkScreenProps): ReactElement | null {
  const say = useWords(words);
  const read = useCallback(
    async (address: string): Promise<Link> => (save ? readReplay(save) : readLink(address)),
    [save],
  );
  const link = useAnswer(read, fragment);

  if (!link) return null;
  if (link.kind === 'challenge') return <ChallengeScreen challenge={link.challenge} />;
  return link.kind === 'replay' ? (
    <ReplayScreen game={link.game} />
  ) : (
    <DeadEnd cause={say[link.kind]} />
  );
}
