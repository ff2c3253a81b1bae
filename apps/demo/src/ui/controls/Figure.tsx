import type { ReactElement } from 'react';
import { formatNumber } from '../language/format.js';

/** A number under its caption, in the manner of the game's score. */
export function Figure({
  caption,
  value,
}: {
  caption: string;
  value: number | string;
}): ReactElement {
  return (
    <div className="figure">
      <span className="caption">{caption}</span>{' '}
      <span>{typeof value === 'number' ? formatNumber(value) : value}</span>
    </div>
  );
}
