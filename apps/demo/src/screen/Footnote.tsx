import { BringBackButton, SwipeArea, useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { goalOf, largestPossible } from '../games/facts.js';
import { MODES, type ModeName } from '../games/modes.js';
import { Button } from '../ui/controls/Button.js';
import { release } from '../ui/release.js';
import { useIntroduction } from './coach/use-introduction.js';

/** For so many moves of a new game, Bring back is offered here. After that it is only in My games. */
const SECOND_THOUGHTS = 5;

/** The coach is introduced between these moves, when a new player has found out how to slide. */
const INTRODUCTION = { from: 3, until: 40 };

function HowToPlay({ target }: { target: number }): ReactElement {
  const { t } = useLingui();
  const isGoodTime = useGame(
    ({ game }) => game.length >= INTRODUCTION.from && game.length < INTRODUCTION.until,
  );
  if (useIntroduction(isGoodTime))
    return <span>{t`There is a coach. Press Hint to ask for a good move.`}</span>;
  return (
    <>
      <span className="by-keys">{t`Use the arrow keys to join equal tiles and reach ${target}.`}</span>
      <span className="by-swipe">{t`Swipe to join equal tiles and reach ${target}.`}</span>
    </>
  );
}

/** What to aim for, why the game sets no record, the way back to one that has just been replaced, or a new release. */
export function Footnote({ mode = 'classic' }: { mode?: ModeName }): ReactElement {
  const { t } = useLingui();
  const target = useGame(({ game }) => goalOf(game.state));
  const largest = useGame(({ game }) => largestPossible(game.state.rules));
  const won = useGame(({ game }) => game.state.won);
  const assisted = useGame(({ game }) => game.assisted);
  const justReplaced = useGame(
    ({ game, replaced }) => !!replaced && game.position < SECOND_THOUGHTS,
  );
  const update = useStore(release, (state) => state.update);

  function remark(): string | undefined {
    if (assisted) return t`Autoplay has moved, so this game sets no record.`;
    if (MODES[mode].limitMs) return t`Score all you can in three minutes.`;
    if (target > largest) return t`This board has no room for a tile above ${largest}.`;
    if (MODES[mode].sprint) return t`Reach ${target} as fast as you can.`;
    return won ? t`You have won. Now reach ${target}.` : undefined;
  }

  // A thumb often starts its swipe here, so these buttons take swipes too.
  if (justReplaced && !assisted && !MODES[mode].timed)
    return (
      <SwipeArea>
        <BringBackButton className="link">{t`Bring back the last game`}</BringBackButton>
      </SwipeArea>
    );
  if (update && !MODES[mode].timed)
    return (
      <SwipeArea>
        <Button className="link" onClick={update}>{t`Update to the new version`}</Button>
      </SwipeArea>
    );
  return <p className="note">{remark() ?? <HowToPlay target={target} />}</p>;
}
