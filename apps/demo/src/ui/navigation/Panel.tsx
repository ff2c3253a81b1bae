import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { Button } from '../controls/Button.js';
import { takeFocus } from '../controls/focus.js';
import { closePanels, PANEL_TITLE, place } from './place.js';

/** What the dialog shows: a title, the ways out, and a feature's content. */
export function Panel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const { t } = useLingui();
  const nested = useStore(place, ({ depth }) => depth > 1);

  return (
    <>
      <div className="panel-head">
        {nested && (
          <Button look="quiet" icon="back" label={t`Back`} onClick={() => history.back()} />
        )}
        {/* The button that opened this panel has gone, and screen readers should hear what has come. */}
        <h2 id={PANEL_TITLE} ref={takeFocus} tabIndex={-1}>
          {title}
        </h2>
        <Button look="quiet" icon="close" label={t`Close`} onClick={() => void closePanels()} />
      </div>
      <div className="panel-body">{children}</div>
    </>
  );
}
