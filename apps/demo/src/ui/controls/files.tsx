// Files in and out: choosing one, and downloading one.

import { serializeGame, type Game } from '@2048/core';
import { downloadFile } from '@2048/react';
import { useRef, type ChangeEvent, type ReactElement } from 'react';
import { atEnd } from '../../games/facts.js';
import { Button } from './Button.js';

interface FileButtonProps {
  onChoose: (file: File) => void;
  inactive?: boolean;
  children: string;
}

/** Opens the browser's file picker. */
export function FileButton({ onChoose, inactive, children }: FileButtonProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null);

  function onChange({ target }: ChangeEvent<HTMLInputElement>): void {
    const file = target.files?.[0];
    if (file) onChoose(file);
    // Otherwise the same file could not be chosen twice running.
    target.value = '';
  }

  return (
    <>
      <Button icon="load" inactive={inactive} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      <input ref={picker} type="file" hidden onChange={onChange} />
    </>
  );
}

export function downloadGame(game: Game): void {
  const { rules, score } = atEnd(game).state;
  const name = `2048-${rules.rows}x${rules.cols}-${score}.json`;
  downloadFile(new File([serializeGame(game)], name, { type: 'application/json' }));
}
