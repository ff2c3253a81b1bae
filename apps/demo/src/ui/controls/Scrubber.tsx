import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { formatNumber } from '../language/format.js';
import './scrubber.css';

interface ScrubberProps {
  position: number;
  length: number;
  onChange: (position: number) => void;
}

/** A slider over a game's moves. */
export function Scrubber({ position, length, onChange }: ScrubberProps): ReactElement {
  const { t } = useLingui();
  return (
    <input
      className="scrubber"
      type="range"
      max={length}
      value={position}
      aria-label={t({ message: 'Move', context: 'noun' })}
      aria-valuetext={t`Move ${{ move: formatNumber(position) }} of ${{ moves: formatNumber(length) }}`}
      onChange={({ target }) => onChange(target.valueAsNumber)}
    />
  );
}
