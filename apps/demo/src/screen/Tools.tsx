import type { Direction, GameState } from '@2048/core';
import { HintButton, RedoButton, UndoButton, useGame } from '@2048/react';
import { useState, type ReactElement } from 'react';
import { optional } from '../ui/navigation/waiting.js';
import { careful } from './coach/coaches.js';

const Autoplay = optional(() => import('./Autoplay.js'));

async function explain(direction: Direction, state: GameState): Promise<string> {
  return (await import('./coach/reason-words.js')).explainHint(direction, state);
}

/** Undo, redo and Hint. Autoplay joins them once the coach has helped. `counted` says that the game can set records. */
export function Tools({ counted }: { counted: boolean }): ReactElement {
  const assisted = useGame(({ game }) => game.assisted);
  const [helped, setHelped] = useState(false);
  if (assisted && !helped) setHelped(true);

  return (
    <div className="tools">
      <UndoButton />
      <RedoButton />
      {helped && <Autoplay counted={counted} />}
      <HintButton
        className="hint"
        coach={careful}
        compare
        explain={explain}
        onClick={() => setHelped(true)}
      />
    </div>
  );
}
