import type { ReactElement } from 'react';
import { formatDay } from '../../ui/language/format.js';
import { runningMeans } from './figures.js';

interface ChartProps {
  /** Latest first. */
  games: readonly { readonly playedAt: number; readonly value: number }[];
  format: (value: number) => string;
  /** Names the picture, given its values from oldest to newest. */
  label: (list: string) => string;
}

/** From the second game on: a dot for each, and a line for their running mean. */
export function Chart({ games, format, label }: ChartProps): ReactElement | null {
  if (games.length < 2) return null;
  const values = games.map(({ value }) => value);
  const [bottom, top] = [Math.min(...values), Math.max(...values)];
  function point(value: number, index: number): string {
    const y = top > bottom ? (top - value) / (top - bottom) : 0.5;
    return `${100 - (100 * index) / (games.length - 1)},${100 * y}`;
  }
  // A game from an old release may have no date.
  const [first, last] = [games.at(-1), games[0]].map((game) =>
    game?.playedAt ? formatDay(game.playedAt) : '',
  );

  return (
    <div
      className="over-time"
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the picture is drawn with elements
      role="img"
      aria-label={label(values.toReversed().map(format).join('; '))}
      dir="ltr"
    >
      <div className="over-time-scale spread">
        <span>{format(top)}</span>
        <span>{format(bottom)}</span>
      </div>
      <svg className="chart" viewBox="0 0 100 100" preserveAspectRatio="none">
        <path d={values.map((value, index) => `M${point(value, index)}h0`).join('')} />
        <polyline points={runningMeans(values).map(point).join(' ')} />
      </svg>
      <div className="over-time-days spread">
        <bdi>{first === last ? '' : first}</bdi>
        <bdi>{last}</bdi>
      </div>
    </div>
  );
}
