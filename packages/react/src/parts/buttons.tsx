'use client';

import { forwardRef } from 'react';
import { useStore } from 'zustand';
import { boardIn, focus } from '../input/focus.js';
import { gameLabels } from '../labels/game.js';
import { useLabels } from '../labels/use-labels.js';
import { useGameStore } from '../store/context.js';
import { Button, type ButtonProps } from '../view/Button.js';
import { useFrame } from '../view/frame-context.js';

const UNDO_ICON = 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5';
const REDO_ICON = 'm16 5 4 4-4 4M20 9H9a5 5 0 0 0 0 10h5';

/** Starts a new game. It need not ask first, since the old one can be brought back. */
export const NewGameButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function NewGameButton(props, ref) {
    const { restart } = useGameStore('NewGameButton').getState();
    const say = useLabels(gameLabels);
    return <Button {...props} ref={ref} primary label={say('newGame')} onPress={restart} />;
  },
);

/** Takes back a move. It is not shown where `undo` is off. */
export const UndoButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function UndoButton(props, ref) {
    const store = useGameStore('UndoButton');
    const say = useLabels(gameLabels);
    const canUndo = useStore(store, (state) => (state.undoAllowed ? state.game.canUndo : null));
    if (canUndo === null) return null;
    const { undo } = store.getState();
    return (
      <Button
        {...props}
        ref={ref}
        label={say('undo')}
        icon={UNDO_ICON}
        inactive={!canUndo}
        onPress={undo}
      />
    );
  },
);

/** Makes an undone move again. It is not shown where `undo` is off. */
export const RedoButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function RedoButton(props, ref) {
    const store = useGameStore('RedoButton');
    const say = useLabels(gameLabels);
    const canRedo = useStore(store, (state) => (state.undoAllowed ? state.game.canRedo : null));
    if (canRedo === null) return null;
    const { redo } = store.getState();
    return (
      <Button
        {...props}
        ref={ref}
        label={say('redo')}
        icon={REDO_ICON}
        inactive={!canRedo}
        onPress={redo}
      />
    );
  },
);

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
