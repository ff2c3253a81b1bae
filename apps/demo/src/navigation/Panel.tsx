import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../controls/Button.js';
import { useWords } from '../language/words.js';
import { closePanels, place } from './place.js';
import { words } from './words.js';

export const PANEL_TITLE = 'panel-title';

/** What the dialog shows: a title, the ways out, and a feature's content. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const say = useWords(words);
  const nested = useStore(place, ({ depth }) => depth > 1);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that opened this panel has gone, and screen readers should hear what has come.
  useEffect(() => heading.current?.focus(), []);

  return (
    <div className="panel">
      <div className="panel-head">
        {nested && (
          <Button look="quiet" icon="back" label={say.back} onClick={() => history.back()} />
        )}
        <h2 id={PANEL_TITLE} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <Button look="quiet" icon="close" label={say.close} onClick={() => void closePanels()} />
      </div>
      <div className="panel-body">{children}</div>
    </div>
  );
}
