import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatDay, formatNumber } from '../../ui/language/format.js';
import { runningAccuracy } from './recent-play.js';

/** The scale begins and ends at a multiple of this. */
const STEP = 10;

interface AccuracyChartProps {
  /** Latest first. */
  reviews: readonly { readonly playedAt: number; readonly accuracy: number }[];
}

/** Present accuracy and, from the second review, a dot for each game and a line for their running mean. */
export function AccuracyChart({ reviews }: AccuracyChartProps): ReactElement {
  const { t } = useLingui();
  const accuracies = reviews.map(({ accuracy }) => accuracy);
  const means = runningAccuracy(accuracies);
  const bottom = Math.min(STEP * Math.floor(Math.min(...accuracies) / STEP), 100 - STEP);
  const top = Math.max(STEP * Math.ceil(Math.max(...accuracies) / STEP), bottom + STEP);
  const x = (index: number): number => 100 - (100 * index) / (reviews.length - 1);
  const y = (accuracy: number): number => (100 * (top - accuracy)) / (top - bottom);
  const whole = (accuracy = 0): string => formatNumber(Math.floor(accuracy));
  // A game from an old release may have no date.
  const [first, last] = [reviews.at(-1), reviews[0]].map((review) =>
    review?.playedAt ? formatDay(review.playedAt) : '',
  );
  const list = accuracies.toReversed().map(whole).join('; ');

  return (
    <section className="accuracy-over-time">
      <header className="spread">
        <h3>{t`Accuracy`}</h3> <strong>{whole(means[0])}</strong>
      </header>
      {reviews.length > 1 && (
        <div
          className="accuracy-chart"
          // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- the picture is drawn with elements
          role="img"
          aria-label={t`Accuracy from oldest to newest: ${list}`}
          dir="ltr"
        >
          <div className="accuracy-scale spread">
            <span>{whole(top)}</span>
            <span>{whole(bottom)}</span>
          </div>
          <svg className="chart" viewBox="0 0 100 100" preserveAspectRatio="none">
            <path d={accuracies.map((each, index) => `M${x(index)} ${y(each)}h0`).join('')} />
            <polyline points={means.map((mean, index) => `${x(index)},${y(mean)}`).join(' ')} />
          </svg>
          <div className="accuracy-days spread">
            <bdi>{first === last ? '' : first}</bdi>
            <bdi>{last}</bdi>
          </div>
        </div>
      )}
    </section>
  );
}
