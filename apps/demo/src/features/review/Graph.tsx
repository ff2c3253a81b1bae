import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import type { ReviewSummary } from '../../games/review/summary.js';
import { formatNumber } from '../../ui/language/format.js';
import type { Milestone } from './milestones.js';
import type { Moment } from './moments.js';

export interface GraphProps {
  length: number;
  summary: ReviewSummary | undefined;
  moments: readonly Moment[];
  milestones: readonly Milestone[];
}

/** The chance over the whole game, with its milestones and moments. Scrubbing does not redraw it. */
export const Graph = memo(function Graph({
  length,
  summary,
  moments,
  milestones,
}: GraphProps): ReactElement {
  const { t } = useLingui();
  const x = (position: number): number => (100 * position) / Math.max(length, 1);
  const y = (chance: number): number => 100 - 100 * chance;
  const curve = summary?.chances.map(([at, chance]) => `${x(at)},${y(chance)}`).join(' ');

  return (
    <div className="graph" aria-hidden>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path
          d={`M0 50H100${milestones.map(({ position }) => `M${x(position)} 0V100`).join('')}`}
        />
        {curve && length > 0 && <polygon points={`0,100 ${curve} 100,100`} />}
        {curve && <polyline points={curve} />}
      </svg>
      <small>
        {summary && t`Chance of lasting ${{ moves: formatNumber(summary.horizon) }} more moves`}
      </small>
      {milestones.map(({ position, tile }) => (
        <b key={tile} style={{ left: `${x(position)}%` }}>
          {tile}
        </b>
      ))}
      {moments.map(({ kind, position, before, after }) => (
        <span
          key={position}
          data-moment={kind}
          style={{ left: `${x(position)}%`, top: `${y(before)}%`, bottom: `${100 * after}%` }}
        />
      ))}
    </div>
  );
});
