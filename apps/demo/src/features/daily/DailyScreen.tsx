import { isTouched, largestTile } from '@2048/core';
import { useGame } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import { useEffect, useLayoutEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../ui/controls/Button.js';
import { CopyButton } from '../../ui/controls/CopyButton.js';
import { Figure } from '../../ui/controls/Figure.js';
import { arriveAtDaily, isUnderWay, openDaily, showToday } from '../../games/daily.js';
import { dayAt, dayOf, startOf, stillCounts } from '../../games/days.js';
import { recordOf } from '../../games/archive/archived-game.js';
import { keep } from '../../games/archive/keeper.js';
import { gamesOnSeed, streakSoFar } from '../../games/archive/queries.js';
import { streakOn } from '../../games/streak.js';
import { formatDay, formatNumber } from '../../ui/language/format.js';
import { openPanel, siteAddress } from '../../ui/navigation/place.js';
import { GameScreen } from '../../screen/GameScreen.js';
import Summary from '../../screen/Summary.js';
import { useArchive } from '../../ui/use-archive.js';
import { formatResult } from './result.js';

const TICK_MS = 10_000;

/** The archive may give the slot an older day's game, if localStorage had none. */
async function arriveAgainIfRecovered(): Promise<void> {
  const { id } = openDaily().getState().record;
  await keep('daily', openDaily());
  if (openDaily().getState().record.id !== id) arriveAtDaily();
}

/** A try that came in a backup is only in the archive, and must not be dealt again. */
async function loadArchivedTry(): Promise<void> {
  const { seed } = openDaily().getState().game;
  const begun = (await gamesOnSeed(String(seed)).catch(() => [])).find(
    ({ slot }) => slot === 'daily',
  );
  const { game, load } = openDaily().getState();
  const record = begun && game.seed === seed && !isTouched(game) && recordOf(begun);
  if (record) load(record);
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
  useEffect(() => void arriveAgainIfRecovered(), []);
  useEffect(() => void loadArchivedTry(), [day]);

  const late = day !== today;
  const counts = stillCounts(day, today);
  // While yesterday's game can still be finished, the streak stands as it did yesterday.
  const streak = record ? streakOn(record, counts && status !== 'over' ? day : today) : '–';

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
