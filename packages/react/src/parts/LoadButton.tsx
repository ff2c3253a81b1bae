'use client';

import { createRules, importFile, type Result, type Rules } from '@2048/core';
import { forwardRef, useRef, useState, type ChangeEvent } from 'react';
import { useStore } from 'zustand';
import { describeRefusal } from '../labels/fill.js';
import { fileLabels } from '../labels/parts.js';
import { randomSeed } from '../store/deal.js';
import { Button, Notice, type ButtonProps } from '../view/controls.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import { useGameStore } from './store-context.js';

/** A loaded board has its own size, so a target that was only the default is left to follow it. */
function forAnySize(rules: Rules): Partial<Rules> {
  const untargeted = { ...rules, target: undefined };
  return createRules(untargeted).target === rules.target ? untargeted : rules;
}

/** Opens a save, a replay or a board, in any form that `importFile` knows, and says how it went. */
export const LoadButton = forwardRef<HTMLButtonElement, ButtonProps>(
  function LoadButton(props, ref) {
    const store = useGameStore('LoadButton');
    const game = useStore(store, (state) => state.game);
    const say = useLabels(fileLabels);
    const { labels } = useFrame();
    const picker = useRef<HTMLInputElement>(null);
    const latestFile = useRef<File>(undefined);
    // The outcome is shown until the game next changes.
    const [news, setNews] = useState<{ game: typeof game; result: Result | null }>();

    async function onChange({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
      const file = target.files?.[0];
      if (!file) return;
      latestFile.current = file;
      const rules = forAnySize(store.getState().game.state.rules);
      const result = await importFile(file, { seed: randomSeed(), rules }).catch(() => null);
      // A long file may finish after a short one that was chosen later.
      if (latestFile.current !== file) return;
      // Otherwise the same file could not be chosen twice running.
      target.value = '';
      if (result?.ok) store.getState().load(result.game);
      setNews({ game: store.getState().game, result });
    }

    function describe(result: Result | null): string {
      if (!result) return say('fileUnreadable');
      if (result.ok) {
        return result.notice ? (labels?.loadedFinalBoard ?? result.notice.message) : say('loaded');
      }
      return describeRefusal(result.error, labels);
    }

    return (
      <>
        <Button {...props} ref={ref} label={say('load')} onPress={() => picker.current?.click()} />
        <input ref={picker} type="file" hidden onChange={(event) => void onChange(event)} />
        <Notice>{news?.game === game && describe(news.result)}</Notice>
      </>
    );
  },
);
