import { useLingui } from '@lingui/react/macro';
import { memo, type ReactElement } from 'react';
import { formatNumber } from '../../ui/language/format.js';
import { spacedOut, type Point, type Timeline } from './timeline.js';

/** The shares of the chart's width that a milestone's label and its dot need. */
const LABEL_WIDTH = 0.19;
const DOT_WIDTH = 0.03;

/** A label is centred on its dot, but near either end it leans inward. All in per cent. */
function labelShift(x: number): number {
  if (x < 5) return -25;
  return x > 95 ? -75 : -50;
}

interface ScoreChartProps {
  timeline: Timeline;
  onSeek: (position: number) => void;
}

/** The score over the whole game, with the milestone tiles on it. Scrubbing does not redraw it. */
export const ScoreChart = memo(function ScoreChart({
  timeline: { scores, milestones, topScore },
  onSeek,
}: ScoreChartProps): ReactElement {
  const { t } = useLingui();
  const length = scores.at(-1)?.position ?? 0;
  const dots = spacedOut(milestones, length * DOT_WIDTH);
  const x = ({ position }: Point): number => (100 * position) / Math.max(length, 1);
  const y = ({ score }: Point): number => 100 - (100 * score) / Math.max(topScore, 1);
  const line = scores.map((point) => `${x(point)},${y(point)}`).join(' ');

  return (
    <>
      {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- an img cannot follow the theme */}
      <svg
        role="img"
        aria-label={t`The score, rising to ${{ score: formatNumber(topScore) }}`}
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
      >
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      {spacedOut(dots, length * LABEL_WIDTH).map((milestone) => (
        <button
          key={milestone.tile}
          type="button"
          className="milestone"
          aria-label={t`Go to the first ${{ tile: milestone.tile }}`}
          style={{
            left: `${x(milestone)}%`,
            top: `${y(milestone)}%`,
            translate: `${labelShift(x(milestone))}% -100%`,
          }}
          onClick={() => onSeek(milestone.position)}
        >
          {milestone.tile}
        </button>
      ))}
      {dots.map((milestone) => (
        <span
          key={milestone.tile}
          className="dot"
          style={{ left: `${x(milestone)}%`, top: `${y(milestone)}%` }}
        />
      ))}
    </>
  );
});
