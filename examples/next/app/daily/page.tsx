import { Game2048 } from '@2048/react';
import type { ReactElement } from 'react';
import { Intro } from '../Intro';

interface DailyProps {
  searchParams: Promise<{ day?: string | string[] }>;
}

function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** Today's game, or another day's at `/daily?day=2026-01-31`. */
export default async function Daily({ searchParams }: DailyProps): Promise<ReactElement> {
  const asked = (await searchParams).day;
  const day = typeof asked === 'string' && /^\d{4}-\d\d-\d\d$/.test(asked) ? asked : today();
  return (
    <>
      <Intro title="The same tiles for everyone" code={`<Game2048 seed="${day}" />`}>
        The date is the seed, so the board is in the page before any script runs. There is no undo.
      </Intro>
      <Game2048 seed={day} storageKey={`tea-break:${day}`} undo={false} />
    </>
  );
}
