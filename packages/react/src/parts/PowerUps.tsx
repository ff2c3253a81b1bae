'use client';

import { reduce, type Game } from '@2048/core';
import { forwardRef, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { powerUpLabels } from '../labels/parts.js';
import { Button, Notice } from '../view/controls.js';
import { useFrame, useLabels, useTileName } from '../view/frame-context.js';
import { classNames, type DivProps } from '../view/props.js';
import { useGameStore } from './store-context.js';
import { usePicking, type PowerUp } from './use-picking.js';

const POWER_UPS: readonly PowerUp[] = ['swap', 'remove'];

/** Asks core, by trying the power-up on the first tile, and for a swap on the first that differs. */
function canUse(game: Game, powerUp: PowerUp): boolean {
  const { cells } = game.state;
  const cell = cells.findIndex(Boolean);
  const other = cells.findIndex((tile) => tile && tile.value !== cells[cell]?.value);
  const after =
    powerUp === 'swap'
      ? reduce(game, { type: 'swap', cells: [cell, other] })
      : reduce(game, { type: 'remove', cell });
  return after !== game;
}

/** Swap and Remove, with the uses in hand. It shows nothing unless the rules have `powerUps`. */
export const PowerUps = forwardRef<HTMLDivElement, DivProps>(function PowerUps(
  { children, ...props },
  ref,
) {
  const store = useGameStore('PowerUps');
  const game = useStore(store, (state) => state.game);
  const say = useLabels(powerUpLabels);
  const nameOf = useTileName();
  const { paused } = useFrame();
  const { choice, toggle, cancelled } = usePicking(store, game);
  const [earned, setEarned] = useState<PowerUp>();

  useEffect(
    () =>
      store.getState().listen(({ before, cause, after }) => {
        const [had, has] = [before.state.powerUps, after.state.powerUps];
        const gained = POWER_UPS.find((name) => had && has && has[name] > had[name]);
        setEarned(cause === 'move' ? gained : undefined);
      }),
    [store],
  );

  const { powerUps, cells } = game.state;
  if (!powerUps) return null;
  const usable = POWER_UPS.filter((name) => canUse(game, name));
  const rescues = game.status === 'over' && usable.length > 0 && !paused;

  function prompt(): string | false {
    if (!choice) return rescues && say('rescue');
    const tile = choice.picked === undefined ? null : cells[choice.picked];
    if (tile) return say('pickOther', { value: nameOf(tile.value) });
    return say(choice.powerUp === 'swap' ? 'pickSwap' : 'pickRemove');
  }

  return (
    <>
      <div
        {...props}
        ref={ref}
        className={classNames('g2048-toolbar', props.className)}
        data-part="power-ups"
      >
        {POWER_UPS.map((name) => (
          <Button
            key={name}
            label={say(name)}
            count={powerUps[name]}
            primary={choice ? choice.powerUp === name : rescues && usable.includes(name)}
            inactive={!usable.includes(name)}
            aria-pressed={choice?.powerUp === name}
            data-power-up={name}
            onPress={() => toggle(name)}
          />
        ))}
        {children}
      </div>
      <span className="g2048-spoken" aria-live="polite">
        {cancelled ? say('pickCancelled') : earned && say('earned', { name: say(earned) })}
      </span>
      <Notice>{prompt()}</Notice>
    </>
  );
});
