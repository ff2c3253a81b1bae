'use client';

import { importGame, type Refusal } from '@2048/core';
import { forwardRef, useRef, useState, type ChangeEvent } from 'react';
import { useStore } from 'zustand';
import { fileLabels } from '../labels/file.js';
import { fill, useLabels } from '../labels/use-labels.js';
import { useGameStore } from './store-context.js';
import { randomSeed } from '../store/deal.js';
import { Button, type ButtonProps } from '../view/Button.js';
import { useFrame } from '../view/frame-context.js';
import { Notice } from '../view/Notice.js';

/** Enough for the importer to see that a file is over its limit, without reading a whole film. */
const MOST_BYTES = 2 ** 21;

type Outcome = 'loaded' | 'fileUnreadable' | Refusal;

/** Opens a save, or a board in any form that `importGame` knows. A refusal is shown beside it. */
export const LoadButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function LoadButton(props, ref) {
    const store = useGameStore('LoadButton');
    const game = useStore(store, (state) => state.game);
    const say = useLabels(fileLabels);
    const { labels, locale } = useFrame();
    const picker = useRef<HTMLInputElement>(null);
    // News belongs to the game that it was given in, and goes with the next move.
    const [news, setNews] = useState<{ game: typeof game; outcome: Outcome }>();

    async function open(file: File): Promise<Outcome> {
      const bytes = await file
        .slice(0, MOST_BYTES)
        .arrayBuffer()
        .catch(() => null);
      if (!bytes) return 'fileUnreadable';
      const { game: current, load } = store.getState();
      const { fourChance, scoring } = current.state.rules;
      const result = importGame(bytes, { seed: randomSeed(), rules: { fourChance, scoring } });
      if (result.ok) load(result.game);
      return result.ok ? 'loaded' : result.error;
    }

    async function onChange({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
      const file = target.files?.[0];
      if (!file) return;
      const outcome = await open(file);
      // Otherwise the same file could not be chosen twice running.
      target.value = '';
      setNews({ game: store.getState().game, outcome });
    }

    function describe(outcome: Outcome): string {
      if (typeof outcome === 'string') return say(outcome);
      const label = labels?.[`refusal.${outcome.code}`];
      return label === undefined ? outcome.message : fill(label, outcome.details, locale);
    }

    return (
      <>
        <Button {...props} ref={ref} label={say('load')} onPress={() => picker.current?.click()} />
        <input ref={picker} type="file" hidden onChange={(event) => void onChange(event)} />
        <Notice>{news?.game === game && describe(news.outcome)}</Notice>
      </>
    );
  },
);
