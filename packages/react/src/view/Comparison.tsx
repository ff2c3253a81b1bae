import type { Direction } from '@2048/core';
import type { ReactElement } from 'react';
import { gameLabels } from '../labels/game.js';
import { compareLabels } from '../labels/parts.js';
import { useFrame, useLabels } from './frame-context.js';
import { ARROWS } from './icons.js';

/** How one legal move compares with the others. */
export interface ComparedMove {
  readonly direction: Direction;
  /** From 0 to 1, where 1 is as good as the best move. */
  readonly quality: number;
  /** The chance of losing within five moves. */
  readonly risk: number;
}

interface ComparisonProps {
  /** The legal moves, best first. */
  moves: readonly ComparedMove[];
  /** Why the first is best. */
  reason: string | undefined;
}

/** A bar for each direction. */
export function Comparison({ moves, reason }: ComparisonProps): ReactElement {
  const say = useLabels({ ...gameLabels, ...compareLabels });
  const { locale } = useFrame();
  const percent = (share: number): string => share.toLocaleString(locale, { style: 'percent' });

  /** Rounding must not make a chance look like a certainty, either way. */
  function describeRisk(risk: number): string {
    if (risk < 0.01) return `<${percent(0.01)}`;
    return risk > 0.99 && risk < 1 ? `>${percent(0.99)}` : percent(risk);
  }

  // Beside a risk, a second percentage would be taken for a chance. So the eye gets only the bar.
  function verdict(move: ComparedMove | undefined): ReactElement {
    if (!move) return <span>{say('blockedMove')}</span>;
    if (move === moves[0]) return <span>{say('bestMove')}</span>;
    const share = percent(Math.min(move.quality, 0.99));
    return <span className="g2048-spoken">{say('moveQuality', { percent: share })}</span>;
  }

  return (
    <div
      // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a fieldset is for form controls
      role="group"
      aria-label={say('compared')}
      className="g2048-notice g2048-compare"
      data-part="comparison"
    >
      {reason && <span data-part="reason">{reason}</span>}
      {ARROWS.map(([direction, icon]) => {
        const move = moves.find((each) => each.direction === direction);
        return (
          <div
            key={direction}
            data-direction={direction}
            data-best={move === moves[0] ? '' : undefined}
          >
            {/* oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn, and has no source */}
            <svg className="g2048-icon" viewBox="0 0 24 24" role="img" aria-label={say(direction)}>
              <path d={icon} />
            </svg>
            <svg className="g2048-bar" aria-hidden>
              <rect width={`${(move?.quality ?? 0) * 100}%`} height="100%" />
            </svg>
            {verdict(move)}{' '}
            {move && move.risk > 0 && (
              <span>{say('moveRisk', { percent: describeRisk(move.risk) })}</span>
            )}
          </div>
        );
      })}
      {moves.some(({ risk }) => risk > 0) && <span>{say('riskMeaning')}</span>}
    </div>
  );
}
