'use client';

import { forwardRef } from 'react';
import { useStore } from 'zustand';
import { gameLabels } from '../labels/game.js';
import { tabLabels } from '../labels/tabs.js';
import { useLabels } from '../labels/use-labels.js';
import { useGameStore } from './store-context.js';
import { Notice } from '../view/Notice.js';
import type { DivProps } from '../view/props.js';

/** Tells the player when the game is not being saved, or another tab has put one aside. It takes no room otherwise. */
export const StorageNotice = forwardRef<HTMLDivElement, DivProps>(
  function StorageNotice(props, ref) {
    const news = useStore(
      useGameStore('StorageNotice'),
      ({ storageError, conflict }) => storageError?.code ?? (conflict && 'conflict'),
    );
    const say = useLabels({ ...gameLabels, ...tabLabels });
    return (
      <Notice {...props} ref={ref}>
        {news && say(`storage.${news}`)}
      </Notice>
    );
  },
);
