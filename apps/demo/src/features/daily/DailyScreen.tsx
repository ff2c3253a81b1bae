import { isTouched, largestTile } from '@2048/core';
import { unpackRecord, useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../ui/controls/Button.js';
import { CopyButton } from '../../ui/controls/CopyButton.js';
import { Figure } from '../../ui/controls/Figure.js';
import { arriveAtDaily, isUnderWay, openDaily, showToday } from '../../games/daily.js';
import { dayAt, dayOf, startOf, stillCounts, type Day } from '../../games/days.js';
import { LISTS } from '../../games/archive/lists.js';
import { readProgress } from '../../games/archive/progress.js';
import { gamesIn } from '../../games/archive/queries.js';
import { openUpToDate } from '../../games/slots.js';
import { formatDay, formatNumber } from '../../ui/language/format.js';
import { openPanel, siteAddress } from '../../ui/navigation/place.js';
import { GameScreen } from '../../screen/GameScreen.js';
import Summary from '../../screen/Summary.js';
import { useArchive } from '../../ui/use-archive.js';
import { formatResult } from './result.js';
import { longestRun, streakOn } from './streak.js';

const TICK_MS = 10_000;

/** The archive may give the slot an older day's game, or have a try that came in a backup. */
async function catchUpWithArchive(): Promise<void> {
  const { id } = openDaily().getState().record;
  const { getState } = await openUpToDate('daily');
  if (getState().record.id !== id) arriveAtDaily();
  const { game } = getState();
  const onSeed = await gamesIn(LISTS.onSeed(String(game.seed))).catch(() => []);
  const begun = onSeed.find(({ slot }) => slot === 'daily');
  const record = begun && game === getState().game && !isTouched(game) && unpackRecord(begun);
  if (record) getState().load(record);
}

/** The days that were won or ended in time. An old release also left days, and a longest run, with no games. */
async function streakSoFar(): Promise<{ days: Day[]; longest: number }> {
  const oldNumbers = async (topic: 'old days' | 'old streaks'): Promise<number[]> =>
    Object.keys(await readProgress(topic)).map(Number);
  const games = await gamesIn(LISTS.streak);
  const days = [...games.map(({ seed }) => dayOf(seed)), ...(await oldNumbers('old days'))];
  return { days, longest: Math.max(longestRun(days), ...(await oldNumbers('old streaks'))) };
}

/** The time, fresh enough to count minutes. Timers sleep in a hidden tab, so showing it ticks too. */
function useNow(): number {
  const [now, setNow] = useState(Date.now);

  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);

  return now;
}

/** The summary, with a result to copy in place of Try again: a daily game has no second try. */
function DailyEnding({ streak }: { streak: number | string }): ReactElement {
  const { t } = useLingui();
  const game = useGame((state) => state.game);
  const summary = t`Score ${{ score: formatNumber(game.state.score) }} · Best tile ${{ tile: largestTile(game.state) }}`;
  const result = formatResult(game, t`${summary} · Streak ${streak}`, siteAddress());

  return (
    <Summary kind="daily">
      <CopyButton look={game.status === 'won' ? 'plain' : 'primary'} text={result}>
        {t`Copy result`}
      </CopyButton>
    </Summary>
  );
}

export default function DailyScreen(): ReactElement {
  const { t } = useLingui();
  const now = useNow();
  const today = dayAt(now);
  const store = openDaily();
  const day = useStore(store, ({ game }) => dayOf(game.seed));
  const status = useStore(store, ({ game }) => game.status);
  const record = useArchive(streakSoFar, null);
  // Only on arrival: at midnight, a result that is on show stays until the player moves on.
  useLayoutEffect(arriveAtDaily, []);
  useEffect(() => void catchUpWithArchive(), [day]);

  const late = day !== today;
  const counts = stillCounts(day, today);
  // While yesterday's game can still be finished, the streak stands as it did yesterday.
  const streak = record ? streakOn(record.days, counts && status !== 'over' ? day : today) : '–';

  function playToday(): void {
    if (isUnderWay(store.getState().game)) openPanel('leave-daily');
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
    return [next, t`Longest streak: ${{ days: record?.longest ?? '–' }}.`].join('\n');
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
      footnote={<p className="note">{footnote()}</p>}
    />
  );
}
