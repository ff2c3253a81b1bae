'use client';

import { forwardRef, type ForwardRefExoticComponent, type RefAttributes } from 'react';
import { useStore } from 'zustand';
import { boardIn, focus } from '../input/focus.js';
import { gameLabels } from '../labels/game.js';
import { Button, type ButtonProps } from '../view/controls.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import { REDO_ICON, UNDO_ICON } from '../view/icons.js';
import { useGameStore } from './store-context.js';

/** Starts a new game. It need not ask first, since the old one can be brought back. */
export const NewGameButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function NewGameButton(props, ref) {
    const { restart } = useGameStore('NewGameButton').getState();
    const say = useLabels(gameLabels);
    return <Button {...props} ref={ref} primary label={say('newGame')} onPress={restart} />;
  },
);

function historyButton(
  name: string,
  action: 'undo' | 'redo',
  possible: 'canUndo' | 'canRedo',
  icon: string,
): ForwardRefExoticComponent<ButtonProps & RefAttributes<HTMLButtonElement>> {
  return forwardRef(function HistoryButton(props, ref) {
    const store = useGameStore(name);
    const say = useLabels(gameLabels);
    const active = useStore(store, (state) => (state.undoAllowed ? state.game[possible] : null));
    const left = useStore(store, (state) => (action === 'undo' ? state.undosLeft : Infinity));
    if (active === null) return null;
    return (
      <Button
        {...props}
        ref={ref}
        label={say(action)}
        icon={icon}
        count={left < Infinity ? left : undefined}
        inactive={!active || left === 0}
        onPress={store.getState()[action]}
      />
    );
  });
}

/** Takes back a move, and shows how many undos are left. It is not shown where `undo` is off. */
export const UndoButton = historyButton('UndoButton', 'undo', 'canUndo', UNDO_ICON);

/** Makes an undone move again. It is not shown where `undo` is off. */
export const RedoButton = historyButton('RedoButton', 'redo', 'canRedo', REDO_ICON);

/** Returns to the game that New game or Load replaced. It is shown only while there is one. */
export const BringBackButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function BringBackButton(props, ref) {
    const store = useGameStore('BringBackButton');
    const say = useLabels(gameLabels);
    const { root } = useFrame();
    const replaced = useStore(store, (state) => state.replaced);

    function bringBack(): void {
      // The button may be about to go, and focus must stay in the game.
      focus(boardIn(root.current));
      store.getState().bringBack();
    }

    return replaced && <Button {...props} ref={ref} label={say('bringBack')} onPress={bringBack} />;
  },
);
