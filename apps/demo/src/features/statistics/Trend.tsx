import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ArchivedGame } from '../../games/archive/archived-game.js';
import { MODES, type Mode } from '../../games/modes.js';
import { formatNumber, formatTime } from '../../ui/language/format.js';
import { changeIn } from './figures.js';

const MOST_BARS = 40;

interface TrendProps {
  mode: Mode;
  /** Latest first. */
  games: readonly ArchivedGame[];
}

/** One bar a game, oldest first: its score, or in a sprint its time. */
export function Trend({ mode, games }: TrendProps): ReactElement | null {
  const { t, i18n } = useLingui();
  const { sprint } = MODES[mode];
  const bars = games
    .slice(0, MOST_BARS)
    .toReversed()
    .flatMap(({ id, result }) => {
      const value = sprint ? result?.ms : result?.score;
      return value === undefined ? [] : { id, value, won: result?.won && !sprint };
    });
  if (bars.length < 2) return null;

  const format = (value: number): string => (sprint ? formatTime(value) : formatNumber(value));
  const values = bars.map(({ value }) => value);
  const top = Math.max(1, ...values);
  const list = values.map(format).join('; ');
  const trend = changeIn(values);

  function describe({ games: count, change }: NonNullable<typeof trend>): string {
    const percent = i18n.number(change, { style: 'percent', signDisplay: 'exceptZero' });
    return sprint
      ? t`Mean time of the last ${count} games: ${percent} on the ${count} before.`
      : t`Mean score of the last ${count} games: ${percent} on the ${count} before.`;
  }

  return (
    <section>
      <h3>{t`Trend`}</h3>
      <div
        className="score-bars"
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the picture is drawn with elements
        role="img"
        aria-label={
          sprint
            ? t`Times from oldest to newest: ${{ times: list }}`
            : t`Scores from oldest to newest: ${{ scores: list }}`
        }
      >
        <span className="note">{format(top)}</span>
        {bars.map(({ id, value, won }) => (
          <div
            key={id}
            data-won={won}
            title={format(value)}
            style={{ height: `${(100 * value) / top}%` }}
          />
        ))}
      </div>
      {trend && <p className="note">{describe(trend)}</p>}
    </section>
  );
}
