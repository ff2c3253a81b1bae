import type { ReactElement } from 'react';
import { formatNumber } from '../language/format.js';

interface FigureProps {
  /** The library's part that it stands in for, if any. */
  name?: string;
  caption: string;
  value: number | string;
}

/** A number under its caption, in the manner of the game's score. */
export function Figure({ name, caption, value }: FigureProps): ReactElement {
  return (
    <div className="figure" data-part={name}>
      <span className="caption">{caption}</span>{' '}
      <span>{typeof value === 'number' ? formatNumber(value) : value}</span>
    </div>
  );
}
