import { useLingui } from '@lingui/react/macro';
import { useLayoutEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../shared/controls/Button.js';
import { Figure } from '../../shared/controls/Figure.js';
import {
  arriveAtDaily,
  isInHand,
  openDaily,
  showToday,
  storedStreak,
} from '../../shared/games/daily.js';
import { dayAt, dayOf, startOf, stillCounts } from '../../shared/games/days.js';
import { streakOn } from '../../shared/games/streak.js';
import { formatDay } from '../../shared/language/language.js';
import { openPanel } from '../../shared/navigation/place.js';
import { GameScreen } from '../../shared/screen/GameScreen.js';
import { useStored } from '../../shared/storage/stored.js';
import { StoredNotice } from '../../shared/storage/StoredNotice.js';
import { DailyEnding } from './DailyEnding.js';
import { useNow } from './use-now.js';

export default function DailyScreen(): ReactElement {
  const { t } = useLingui();
  const now = useNow();
  const today = dayAt(now);
  const store = openDaily();
  const day = useStore(store, ({ game }) => dayOf(game.seed));
  const status = useStore(store, ({ game }) => game.status);
  const record = useStored(storedStreak);
  // Only on arrival: at midnight, a result that is on show stays until the player moves on.
  useLayoutEffect(arriveAtDaily, []);

  const late = day !== today;
  const counts = stillCounts(day, today);
  // While yesterday's game is in hand, yesterday has not been missed.
  const streak = streakOn(record, counts && status !== 'over' ? day : today);

  function playToday(): void {
    if (isInHand(store.getState().game)) openPanel('leave-daily');
    else showToday();
  }

  function footnote(): string {
    if (status !== 'over' && !counts)
      return t`This game’s day has passed, so it no longer counts toward your streak.`;
    if (status !== 'over')
      return late
        ? t`This game is from an earlier day. Finish it today, and it still counts for that day.`
        : t`One try, on the same tiles as everyone.\nNo undo and no hints.`;
    const minutes = Math.ceil((startOf(day + 1) - now) / 60_000);
    const next = late
      ? t`A new daily game is ready.`
      : t`The next game comes in ${{ hours: Math.floor(minutes / 60) }} h ${{ minutes: minutes % 60 }} min.`;
    return [next, t`Longest streak: ${{ days: record.longest }}.`].join('\n');
  }

  return (
    <GameScreen
      kind="daily"
      store={store}
      subtitle={t`Daily · ${{ date: formatDay(startOf(day), 'UTC') }}`}
      figure={<Figure caption={t`Streak`} value={streak} />}
      action={
        late && (
          <Button look="primary" onClick={playToday}>
            {t`Play today’s`}
          </Button>
        )
      }
      ending={status !== 'playing' && <DailyEnding streak={streak} />}
      tools={<StoredNotice stored={storedStreak} subject="daily" besideGame />}
      footnote={<p className="note">{footnote()}</p>}
    />
  );
}
