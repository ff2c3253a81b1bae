import { useLingui } from '@lingui/react/macro';
import { memo, useRef, type PointerEvent, type ReactElement } from 'react';
import type { ReviewSummary } from '../../games/review/summary.js';
import { formatShare } from '../../screen/coach/reason-words.js';
import { formatNumber } from '../../ui/language/format.js';
import type { Milestone } from './milestones.js';
import { chanceAt, type Moment } from './moments.js';
import './timeline.css';

/** A press this near a moment or a milestone is meant for it. A drag begins at half this distance. */
const REACH_PX = 12;

interface GraphProps {
  length: number;
  summary: ReviewSummary | undefined;
  moments: readonly Moment[];
  milestones: readonly Milestone[];
}

/** The chance over the whole game, with its milestones and moments. Scrubbing does not redraw it. */
const Graph = memo(function Graph({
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
      <svg className="chart" viewBox="0 0 100 100" preserveAspectRatio="none">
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
          className="dot"
          data-tone={kind}
          style={{ left: `${x(position)}%`, top: `${y(before)}%`, bottom: `${100 * after}%` }}
        />
      ))}
    </div>
  );
});

interface TimelineProps extends GraphProps {
  position: number;
  onSeek: (position: number) => void;
}

/** The graph as a slider. It follows the pointer itself, since Safari's slider heeds only its thumb. */
export function Timeline({ position, onSeek, ...graph }: TimelineProps): ReactElement {
  const { t } = useLingui();
  const { length, summary, moments, milestones } = graph;
  const press = useRef<{ x: number; dragging: boolean }>(undefined);

  function measure({ clientX, currentTarget }: PointerEvent): { at: number; reach: number } {
    const { left, width } = currentTarget.getBoundingClientRect();
    return { at: (length * (clientX - left)) / width, reach: (length * REACH_PX) / width };
  }

  function onDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    press.current = { x: event.clientX, dragging: false };
  }

  function onMove(event: PointerEvent): void {
    if (!press.current) return;
    press.current.dragging ||= Math.abs(event.clientX - press.current.x) > REACH_PX / 2;
    if (press.current.dragging) onSeek(Math.round(measure(event).at));
  }

  // Not until now is a press known to be no drag, and no scroll of the page.
  function onUp(event: PointerEvent): void {
    if (press.current?.dragging !== false) return;
    const { at, reach } = measure(event);
    const [mark] = [...moments, ...milestones]
      .map((each) => each.position)
      .filter((each) => Math.abs(each - at) <= reach)
      .sort((one, other) => Math.abs(one - at) - Math.abs(other - at));
    onSeek(mark ?? Math.round(at));
  }

  const chance = summary && chanceAt(summary.chances, position);
  const share = chance === undefined ? '' : formatShare(chance);
  const move = formatNumber(Math.min(position + 1, length));
  return (
    <div className="timeline">
      <Graph {...graph} />
      <span className="playhead" style={{ left: `${(100 * position) / Math.max(length, 1)}%` }} />
      <input
        type="range"
        max={length}
        value={position}
        aria-label={t({ message: 'Move', context: 'noun' })}
        aria-valuetext={`${t`Move ${move} of ${{ moves: formatNumber(length) }}`}, ${share}`}
        onChange={({ target }) => press.current ?? onSeek(target.valueAsNumber)}
        onPointerDown={onDown}
        onPointerMove={onMove}
        onPointerUp={onUp}
        onLostPointerCapture={() => (press.current = undefined)}
      />
    </div>
  );
}
