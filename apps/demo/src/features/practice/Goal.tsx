import type { GameState } from '@2048/core';
import { TileFace } from '@2048/react';
import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { Pips } from '../../ui/controls/Pips.js';
import { goalRange } from './position.js';

const MOST_MARKS = 5;

interface GoalProps {
  start: GameState;
  goal: number;
  /** Whether each try reached it, oldest first. */
  outcomes: readonly boolean[];
  /** How the try on the board stands. */
  standing: 'open' | 'reached' | 'assisted';
  onChange: (goal: number) => void;
}

/** The tile to make, and how many tries have made it. */
export function Goal({ start, goal, outcomes, standing, onChange }: GoalProps): ReactElement {
  const { t } = useLingui();
  const [least, greatest] = goalRange(start);
  const tries = outcomes.length;
  const reached = outcomes.filter(Boolean).length;
  const titles = {
    open: t`Reach ${{ target: goal }}`,
    reached: t`You made ${{ tile: goal }}!`,
    assisted: t`Not counted`,
  };

  return (
    <div className="goal card spread" data-tone={standing === 'reached' ? 'right' : undefined}>
      <TileFace value={goal} aria-hidden />
      <output className="lines">
        <strong>{titles[standing]}</strong>{' '}
        <span className="note">
          {tries > 0
            ? t`${plural(tries, { one: `Reached in ${reached} of # try`, other: `Reached in ${reached} of # tries` })}`
            : t`First try`}
        </span>
      </output>
      <Pips results={outcomes.slice(-MOST_MARKS)} />
      <Button
        look="quiet"
        icon="minus"
        label={t`Lower goal`}
        inactive={goal <= least}
        onClick={() => onChange(goal / 2)}
      />
      <Button
        look="quiet"
        icon="plus"
        label={t`Higher goal`}
        inactive={goal >= greatest}
        onClick={() => onChange(goal * 2)}
      />
    </div>
  );
}
