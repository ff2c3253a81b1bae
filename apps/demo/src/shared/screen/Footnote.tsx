import { BringBackButton, useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';

/** For this many moves a new game may still be a slip. After that, the menu has the way back. */
const SECOND_THOUGHTS = 5;

/** The line on how to play, or the way back to a game that has just been replaced. */
export function Footnote(): ReactElement {
  const { t } = useLingui();
  const target = useGame(({ game }) => game.state.rules.target);
  const fresh = useGame(
    ({ game, replaced }) => replaced !== null && game.position < SECOND_THOUGHTS,
  );

  if (fresh)
    return <BringBackButton className="bring-back">{t`Bring back the last game`}</BringBackButton>;
  return (
    <p className="note">
      <span className="by-keys">{t`Use the arrow keys to join equal tiles and reach ${target}.`}</span>
      <span className="by-swipe">{t`Swipe to join equal tiles and reach ${target}.`}</span>
    </p>
  );
}
