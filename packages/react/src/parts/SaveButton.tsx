'use client';

import { serializeGame } from '@2048/core';
import { forwardRef } from 'react';
import { fileLabels } from '../labels/parts.js';
import { Button, type ButtonProps } from '../view/controls.js';
import { useLabels } from '../view/frame-context.js';
import { downloadFile } from './download-file.js';
import { useGameStore } from './store-context.js';

export interface SaveButtonProps extends ButtonProps {
  /** Default `2048-save.json`. */
  fileName?: string;
}

/** Downloads the game, with its history, as a file. */
export const SaveButton = forwardRef<HTMLButtonElement, SaveButtonProps>(function SaveButton(
  { fileName = '2048-save.json', ...props },
  ref,
) {
  const store = useGameStore('SaveButton');
  const say = useLabels(fileLabels);

  function download(): void {
    const save = serializeGame(store.getState().game);
    downloadFile(new File([save], fileName, { type: 'application/json' }));
  }

  return <Button {...props} ref={ref} label={say('save')} onPress={download} />;
});
