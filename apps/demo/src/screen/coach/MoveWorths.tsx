import type { Direction } from '@2048/core';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { Icon } from '../../ui/controls/Icon.js';
import { formatShare, nameMove } from './reason-words.js';
import './move-worths.css';

const DIRECTIONS: readonly Direction[] = ['left', 'up', 'down', 'right'];

/** A legal move, and the chance of lasting after it, once that is known. */
export interface MoveWorth {
  readonly direction: Direction;
  readonly chance?: number;
}

interface MoveWorthsProps {
  /** A move that is not among them is shown as blocked. */
  moves: readonly MoveWorth[];
  best?: Direction;
  played?: Direction;
  onPress: (direction: Direction) => void;
  /** The button that is pressed in. */
  pressed?: Direction;
}

/** The four moves as buttons, each with its chance as a figure and a bar. */
export function MoveWorths({
  moves,
  best,
  played,
  onPress,
  pressed,
}: MoveWorthsProps): ReactElement {
  const { t } = useLingui();

  function worthOf(direction: Direction): ReactElement {
    const move = moves.find((each) => each.direction === direction);
    const chance = move?.chance;
    const isBest = direction === best;
    const caption = direction === played ? t`Played` : isBest ? t`Coach` : '';
    return (
      <button
        key={direction}
        type="button"
        className="button worth"
        data-direction={direction}
        data-standing={isBest ? 'best' : best && direction === played ? 'worse' : undefined}
        data-blocked={move ? undefined : ''}
        aria-disabled={!move || undefined}
        aria-pressed={direction === pressed}
        onClick={move && (() => onPress(direction))}
      >
        <Icon name="arrow" />
        <span className="spoken">{`${nameMove(direction)} ${move ? '' : t`Blocked`}`}</span>
        <span className="lines">
          <small>{caption}</small> <b>{chance === undefined ? '' : formatShare(chance)}</b>
        </span>
        <span className="worth-bar" style={{ scale: `${chance ?? 0} 1` }} />
      </button>
    );
  }

  return (
    <fieldset className="worths" aria-label={t`The chance of lasting after each move`}>
      {DIRECTIONS.map(worthOf)}
    </fieldset>
  );
}
