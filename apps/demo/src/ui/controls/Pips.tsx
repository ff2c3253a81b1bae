import type { ReactElement } from 'react';

interface PipsProps {
  /** Whether each step, puzzle or try went well, or undefined while that is open. */
  results: readonly (boolean | undefined)[];
  current?: number;
  /** Says the same to a screen reader. */
  spoken?: string;
}

function toneOf(result: boolean | undefined): 'right' | 'wrong' | undefined {
  if (result === undefined) return undefined;
  return result ? 'right' : 'wrong';
}

/** A row of small marks. */
export function Pips({ results, current, spoken }: PipsProps): ReactElement {
  return (
    <span className="pips">
      {results.map((result, at) => (
        <span key={at} aria-current={at === current ? 'step' : undefined}>
          <i data-tone={toneOf(result)} />
        </span>
      ))}
      <span className="spoken">{spoken}</span>
    </span>
  );
}
