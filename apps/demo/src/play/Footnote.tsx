import { BringBackButton, useGame } from '@2048/react';
import type { ReactElement } from 'react';
import { useWords } from '../language/words.js';
import { words } from './words.js';

/** For this many moves a new game may still be a slip. After that, the menu has the way back. */
const SECOND_THOUGHTS = 5;

/** The line on how to play, or the way back to a game that has just been replaced. */
export function Footnote(): ReactElement {
  const say = useWords(words);
  const target = useGame(({ game }) => game.state.rules.target);
  const fresh = useGame(
    ({ game, replaced }) => replaced !== null && game.position < SECOND_THOUGHTS,
  );

  if (fresh) return <BringBackButton className="bring-back">{say.bringBack}</BringBackButton>;
  return (
    <p className="note">
      <span className="by-keys">{say.byKeys(target)}</span>
      <span className="by-swipe">{say.bySwipe(target)}</span>
    </p>
  );
}
