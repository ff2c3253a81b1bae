import { BringBackButton, SwipeArea, useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useState, type ReactElement } from 'react';
import * as v from 'valibot';
import { useStore } from 'zustand';
import { goalOf, largestPossible } from '../games/facts.js';
import { MODES, type ModeName } from '../games/modes.js';
import { Button } from '../ui/controls/Button.js';
import { release } from '../ui/release.js';
import { createStored } from '../ui/storage/stored.js';
import { useIsTouch } from './browser.js';

/** For so many moves of a new game, Bring back is offered here. After that it is only in My games. */
const SECOND_THOUGHTS = 5;

/** The coach is introduced between these moves, when a new player has found out how to slide. */
const INTRODUCTION = { from: 3, until: 40 };

const introduced = createStored({
  key: '2048:coach-introduced',
  migrations: [],
  shape: v.boolean(),
  empty: false,
});

/** Whether to say that there is a coach, which is done once in a browser. */
function useIntroduction(mode: ModeName): boolean {
  const isGoodTime = useGame(
    ({ game }) =>
      !MODES[mode].contest && game.length >= INTRODUCTION.from && game.length < INTRODUCTION.until,
  );
  const [phase, setPhase] = useState<'due' | 'shown' | 'done'>(() =>
    introduced.getState().value ? 'done' : 'due',
  );
  if (phase === 'due' && isGoodTime) setPhase('shown');
  if (phase === 'shown' && !isGoodTime) setPhase('done');
  useEffect(() => {
    if (phase === 'shown') introduced.getState().update(() => true);
  }, [phase]);
  return phase === 'shown';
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
  const introducesCoach = useIntroduction(mode);
  const isTouch = useIsTouch();

  function remark(): string {
    if (assisted) return t`Autoplay has moved, so this game sets no record.`;
    if (MODES[mode].limitMs) return t`Score all you can in three minutes.`;
    if (target > largest) return t`This board has no room for a tile above ${largest}.`;
    if (MODES[mode].sprint) return t`Reach ${target} as fast as you can.`;
    if (won) return t`You have won. Now reach ${target}.`;
    if (introducesCoach) return t`There is a coach. Press Hint to ask for a good move.`;
    return isTouch
      ? t`Swipe to join equal tiles and reach ${target}.`
      : t`Use the arrow keys to join equal tiles and reach ${target}.`;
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
  return <p className="note">{remark()}</p>;
}
