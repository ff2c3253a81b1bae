/* oxlint-disable jsx-a11y/prefer-tag-over-role -- a real table would take on the host's table styles */
import { toBoard, type GameState } from '@2048/core';
import { memo, type ReactElement } from 'react';
import { gameLabels } from '../labels/game.js';
import { useLabels } from '../labels/use-labels.js';
import { useTileName } from './frame-context.js';
import { classNames } from './props.js';

const Cell = memo(function Cell({ text, alt }: { text: string; alt: boolean }): ReactElement {
  return (
    <div role="cell" className={classNames('g2048-cell', alt && 'g2048-alt')}>
      <span className="g2048-spoken">{text}</span>
    </div>
  );
});

/** The board's background, which is also a table that a screen reader can explore. */
export function Cells({ state }: { state: GameState }): ReactElement {
  const say = useLabels(gameLabels);
  const nameOf = useTileName();
  const empty = say('empty');
  return (
    <div role="table" className="g2048-cells" aria-label={say('board')}>
      {toBoard(state).map((values, row) => (
        <div key={row} role="row" className="g2048-row">
          {values.map((value, col) => (
            <Cell key={col} text={value ? nameOf(value) : empty} alt={(row + col) % 2 === 1} />
          ))}
        </div>
      ))}
    </div>
  );
}
