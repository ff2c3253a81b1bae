import { useLayoutEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../controls/Button.js';
import { Figure } from '../controls/Figure.js';
import { useLocale, useWords } from '../language/words.js';
import { GameScreen } from '../play/GameScreen.js';
import { LedgerNotice } from '../storage/LedgerNotice.js';
import { useLedger } from '../storage/use-ledger.js';
import './daily.css';
import { DailyEnding } from './DailyEnding.js';
import { dayAt, dayOf, startOf } from './days.js';
import { catchUp, openDaily, startDay, streakLedger } from './store.js';
import { streakOn } from './streak.js';
import { useNow } from './use-now.js';
import { words } from './words.js';

export default function DailyScreen(): ReactElement {
  const say = useWords(words);
  const now = useNow();
  const today = dayAt(now);
  const store = openDaily(today);
  const day = useStore(store, ({ game }) => dayOf(game.seed));
  const status = useStore(store, ({ game }) => game.status);
  const record = useLedger(streakLedger);
  // Only on arrival: at midnight, a result that is on show stays until the player moves on.
  useLayoutEffect(() => catchUp(store, dayAt(Date.now())), [store]);

  const late = day < today;
  const streak = streakOn(record, day);
  const dates = new Intl.DateTimeFormat(useLocale(), {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });

  function footnote(): string {
    if (status !== 'over') return late ? say.late : say.about;
    const minutes = Math.ceil((startOf(day + 1) - now) / 60_000);
    const next = late ? say.ready : say.next(Math.floor(minutes / 60), minutes % 60);
    return `${next}\n${say.longest(record.longest)}`;
  }

  return (
    <GameScreen
      mode="daily"
      store={store}
      subtitle={say.subtitle(dates.format(startOf(day)))}
      figure={<Figure caption={say.streak} value={streak} />}
      action={
        late && (
          <Button look="primary" onClick={() => startDay(store, today)}>
            {say.today}
          </Button>
        )
      }
      ending={status !== 'playing' && <DailyEnding streak={streak} />}
      tools={<LedgerNotice ledger={streakLedger} subject="daily" besideGame />}
      footnote={<p className="note">{footnote()}</p>}
    />
  );
}
