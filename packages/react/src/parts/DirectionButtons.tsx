'use client';

import { forwardRef } from 'react';
import { gameLabels } from '../labels/game.js';
import { Button } from '../view/controls.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import { ARROWS } from '../view/icons.js';
import { classNames, type DivProps } from '../view/props.js';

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
