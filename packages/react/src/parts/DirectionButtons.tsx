'use client';

import type { Direction } from '@2048/core';
import { forwardRef } from 'react';
import { gameLabels } from '../labels/game.js';
import { useLabels } from '../labels/use-labels.js';
import { Button } from '../view/Button.js';
import { useFrame } from '../view/frame-context.js';
import { classNames, type DivProps } from '../view/props.js';

const ARROWS: readonly (readonly [Direction, icon: string])[] = [
  ['left', 'm11 6-6 6 6 6M5 12h14'],
  ['up', 'm6 11 6-6 6 6M12 5v14'],
  ['down', 'm6 13 6 6 6-6M12 5v14'],
  ['right', 'm13 6 6 6-6 6M5 12h14'],
];

/** Four buttons, for those who can neither swipe nor use the keys. It works in `BoardView` too. */
export const DirectionButtons = forwardRef<HTMLDivElement, DivProps>(
  function DirectionButtons(props, ref) {
    const { play } = useFrame('DirectionButtons');
    const say = useLabels(gameLabels);
    return (
      <div {...props} ref={ref} className={classNames('g2048-directions', props.className)}>
        {ARROWS.map(([direction, icon]) => (
          <Button
            key={direction}
            label={say(direction)}
            icon={icon}
            onPress={() => play(direction)}
          />
        ))}
      </div>
    );
  },
);
