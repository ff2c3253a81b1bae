'use client';

import { forwardRef } from 'react';
import { useStore } from 'zustand';
import { gameLabels } from '../labels/game.js';
import { useLabels } from '../labels/use-labels.js';
import { useGameStore } from './store-context.js';
import { Notice } from '../view/Notice.js';
import type { DivProps } from '../view/props.js';

/** Tells the player when the game is not being saved. It takes no room otherwise. */
export const StorageNotice = forwardRef<HTMLDivElement, DivProps>(
  function StorageNotice(props, ref) {
    const error = useStore(useGameStore('StorageNotice'), (state) => state.storageError);
    const say = useLabels(gameLabels);
    return (
      <Notice {...props} ref={ref}>
        {error && say(`storage.${error.code}`)}
      </Notice>
    );
  },
);
