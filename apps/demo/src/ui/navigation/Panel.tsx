import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../controls/Button.js';
import { closePanels, PANEL_TITLE, place } from './place.js';

/** What the dialog shows: a title, the ways out, and a feature's content. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const { t } = useLingui();
  const nested = useStore(place, ({ depth }) => depth > 1);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that opened this panel has gone, and screen readers should hear what has come.
  useEffect(() => heading.current?.focus(), []);

  return (
    <div className="panel">
      <div className="panel-head">
        {nested && (
          <Button look="quiet" icon="back" label={t`Back`} onClick={() => history.back()} />
        )}
        <h2 id={PANEL_TITLE} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <Button look="quiet" icon="close" label={t`Close`} onClick={() => void closePanels()} />
      </div>
      <div className="panel-body">{children}</div>
    </div>
  );
}

/** Scrolls a panel to something that has just appeared, which a low window might otherwise hide. */
export function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
