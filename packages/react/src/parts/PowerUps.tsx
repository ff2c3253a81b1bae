'use client';

import { canUsePowerUp, type PowerUp } from '@2048/core';
import { forwardRef, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { powerUpLabels } from '../labels/parts.js';
import type { GameStore } from '../store/state.js';
import { Button, Notice } from '../view/controls.js';
import { useFrame, useLabels, useTileName } from '../view/frame-context.js';
import { classNames, type DivProps } from '../view/props.js';
import { useGameStore } from './store-context.js';
import { usePicking } from './use-picking.js';

const POWER_UPS: readonly PowerUp[] = ['swap', 'remove'];

/** How long the news of an earned use stays, however fast the player goes on. */
const EARNED_MS = 4000;

/** The power-ups that a move has just earned. */
function useEarned(store: GameStore): readonly PowerUp[] | undefined {
  const [earned, setEarned] = useState<readonly PowerUp[]>();

  useEffect(
    () =>
      store.getState().listen(({ before, cause, after }) => {
        const [had, has] = [before.state.powerUps, after.state.powerUps];
        const gained = POWER_UPS.filter((name) => had && has && has[name] > had[name]);
        if (cause !== 'move') setEarned(undefined);
        else if (gained.length > 0) setEarned(gained);
      }),
    [store],
  );

  useEffect(() => {
    const timer = earned && setTimeout(() => setEarned(undefined), EARNED_MS);
    return () => clearTimeout(timer);
  }, [earned]);

  return earned;
}

/** Swap and Remove, with the uses left and how to earn more. It shows nothing unless the rules have `powerUps`. */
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
  const earned = useEarned(store);

  const { powerUps, cells } = game.state;
  if (!powerUps) return null;
  const usable = POWER_UPS.filter((name) => canUsePowerUp(game, name));
  const rescues = game.status === 'over' && usable.length > 0 && !paused;

  function prompt(): string | false {
    if (!choice) return rescues && say('rescue');
    const tile = choice.picked === undefined ? null : cells[choice.picked];
    if (tile) return say('pickOther', { value: nameOf(tile.value) });
    return say(choice.powerUp === 'swap' ? 'pickSwap' : 'pickRemove');
  }

  const asked = prompt();
  const isOffered = (name: PowerUp): boolean =>
    rescues ? usable.includes(name) : !!earned?.includes(name);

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
            primary={choice ? choice.powerUp === name : isOffered(name)}
            inactive={!usable.includes(name)}
            aria-pressed={choice?.powerUp === name}
            data-power-up={name}
            onPress={() => toggle(name)}
          />
        ))}
        {children}
      </div>
      <div className="g2048-news">
        <div className={classNames('g2048-notice', !!(asked || earned) && 'g2048-covered')}>
          {say('howToEarn')}
        </div>
        <div
          className={earned && !asked ? 'g2048-notice g2048-primary' : 'g2048-spoken'}
          aria-live="polite"
        >
          {earned?.map((name) => say('earned', { name: say(name) })).join(' ') ??
            (cancelled && say('pickCancelled'))}
        </div>
        <Notice>{asked}</Notice>
      </div>
    </>
  );
});
