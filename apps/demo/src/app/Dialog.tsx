import { useEffect, useRef, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useStore } from 'zustand';
import { closePanels, PANEL_TITLE, place } from '../ui/navigation/place.js';
import { onDemand } from '../ui/navigation/waiting.js';
import type { ShownGame } from '../screen/shown-game.js';
import { FailedPanel, SlowPanel } from './stand-ins.js';
import './dialog.css';

const Panels = onDemand(() => import('./Panels.js'), SlowPanel);

/** The one modal dialog. It shows whichever panel the browser's history names. */
export function Dialog(shown: ShownGame): ReactElement {
  const name = useStore(place, (state) => state.panel);
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);

  useEffect(() => {
    if (!name) dialog.current?.close();
    else if (!dialog.current?.open) dialog.current?.showModal();
  }, [name]);

  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-noninteractive-element-interactions -- Escape does what a click on the backdrop does
    <dialog
      ref={dialog}
      aria-labelledby={PANEL_TITLE}
      onClose={({ currentTarget }) => currentTarget.open || void closePanels()}
      // A selection that is dragged out of the panel also ends in a click on the backdrop.
      onPointerDown={({ target }) => (pressedOutside.current = target === dialog.current)}
      onClick={({ target }) => {
        if (pressedOutside.current && target === dialog.current) void closePanels();
      }}
    >
      {name && (
        <ErrorBoundary key={name} fallback={<FailedPanel />}>
          <Panels name={name} {...shown} />
        </ErrorBoundary>
      )}
    </dialog>
  );
}
