import type { ReactElement, ReactNode } from 'react';
import { Button } from '../controls/Button.js';
import { useWords } from '../language/words.js';
import { visit } from './place.js';
import { words } from './words.js';

/** A screen that says why there is nothing to show, and leads back to the game. */
export function DeadEnd({
  cause,
  children,
}: {
  cause: string;
  children?: ReactNode;
}): ReactElement {
  const say = useWords(words);
  return (
    <div className="dead-end">
      <h1 className="wordmark">2048</h1>
      <p role="alert">{cause}</p>
      <div className="row">
        <Button look="primary" onClick={() => visit('')}>
          {say.myGame}
        </Button>
        {children}
      </div>
    </div>
  );
}
