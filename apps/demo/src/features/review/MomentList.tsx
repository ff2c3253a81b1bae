import { TileFace } from '@2048/react';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import type { ReviewSummary } from '../../games/review/summary.js';
import { formatShare } from '../../screen/coach/reason-words.js';
import { formatNumber } from '../../ui/language/format.js';
import type { Milestone } from './milestones.js';
import { chanceAt, type Moment } from './moments.js';
import { MOMENT_TITLES } from './remarks.js';
import { describeFall } from './story.js';

/** A screen reader is given the graph at this many even steps. */
const STEPS = 10;
/** Only the largest tiles are listed. */
const MILESTONES = 3;

interface MomentListProps {
  summary: ReviewSummary;
  moments: readonly Moment[];
  milestones: readonly Milestone[];
  length: number;
  position: number;
  onSeek: (position: number) => void;
}

/** The graph in words: what is marked on it, as buttons, and for a screen reader its heights too. */
export function MomentList(props: MomentListProps): ReactElement {
  const { summary, moments, milestones, length, position, onSeek } = props;
  const { t } = useLingui();
  const marks = [...milestones.slice(-MILESTONES), ...moments].sort(
    (one, other) => one.position - other.position,
  );
  const steps = Array.from({ length: STEPS + 1 }, (_, step) => Math.round((step * length) / STEPS));
  const nameAt = (at: number): string =>
    t`Move ${{ move: formatNumber(Math.min(at + 1, length)) }}`;

  // The list lies below the board, which may by now be out of view.
  function show(at: number): void {
    onSeek(at);
    scrollTo({ top: 0 });
  }

  return (
    <section className="moments">
      <h2>{t`Moments`}</h2>
      <ol>
        {marks.map((mark) => (
          <li key={'tile' in mark ? `tile ${mark.tile}` : mark.position}>
            <button
              type="button"
              className={mark.position === position ? 'button' : 'button quiet'}
              aria-current={mark.position === position}
              onClick={() => show(mark.position)}
            >
              {'tile' in mark ? (
                <TileFace value={mark.tile} aria-hidden />
              ) : (
                <i className="dot" data-tone={mark.kind} />
              )}
              <span className="lines">
                <b>
                  {'tile' in mark ? t`First ${{ tile: mark.tile }}` : t(MOMENT_TITLES[mark.kind])}
                </b>{' '}
                <span className="note">{nameAt(mark.position)}</span>
              </span>{' '}
              {'kind' in mark && (
                <>
                  <b dir="ltr" data-tone={mark.kind} aria-hidden>
                    {`${formatShare(mark.before)} → ${formatShare(mark.after)}`}
                  </b>
                  <span className="spoken">{describeFall(mark.before, mark.after, false)}</span>
                </>
              )}
            </button>
          </li>
        ))}
      </ol>
      <ol
        className="spoken"
        aria-label={t`Chance of lasting ${{ moves: formatNumber(summary.horizon) }} more moves`}
      >
        {[...new Set(steps)].map((at) => (
          <li key={at}>{`${nameAt(at)}: ${formatShare(chanceAt(summary.chances, at) ?? 0)}`}</li>
        ))}
      </ol>
    </section>
  );
}
