import { HintButton, RedoButton } from '@2048/react';
import type { ReactElement } from 'react';
import { Autoplay } from './Autoplay.js';
import { careful } from './coach.js';
import { Undo } from './Undo.js';

/** Undo, redo and the coach. `counted` says that the game can set records. */
export function Tools({ counted }: { counted: boolean }): ReactElement {
  return (
    <div className="tools">
      <Undo />
      <RedoButton />
      <HintButton className="hint" coach={careful} compare />
      <Autoplay counted={counted} />
    </div>
  );
}
