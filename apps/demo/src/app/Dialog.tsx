import { useLingui } from '@lingui/react/macro';
import { createElement, useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useStore } from 'zustand';
import { Button } from '../shared/controls/Button.js';
import { Panel, PANEL_TITLE } from '../shared/navigation/Panel.js';
import { closePanels, place, type PanelName } from '../shared/navigation/place.js';
import type { ShownGame } from '../shared/screen/shown-game.js';
import './dialog.css';
import { onDemand } from '../shared/navigation/on-demand.js';

const PANELS: Record<PanelName, ComponentType<ShownGame>> = {
  menu: onDemand(() => import('../features/menu/MenuPanel.js')),
  modes: onDemand(() => import('../features/settings/ModesPanel.js')),
  settings: onDemand(() => import('../features/settings/SettingsPanel.js')),
  load: onDemand(() => import('../features/files/LoadPanel.js')),
  share: onDemand(() => import('../features/share/SharePanel.js')),
  statistics: onDemand(() => import('../features/statistics/StatisticsPanel.js')),
  embed: onDemand(() => import('../features/embed/EmbedPanel.js')),
  games: onDemand(() => import('../features/games/GamesPanel.js')),
  'leave-daily': onDemand(() => import('../features/daily/LeaveDailyPanel.js')),
  help: onDemand(() => import('../features/help/HelpPanel.js')),
};

function Failure(): ReactElement {
  const { t } = useLingui();
  return (
    <Panel title="2048">
      <p role="alert">{t`This part could not be opened. Your game is safe.`}</p>
      <Button onClick={() => location.reload()}>{t`Reload`}</Button>
    </Panel>
  );
}

/** The one modal dialog. It shows whichever panel the browser's history names. */
export function Dialog(shown: ShownGame): ReactElement {
  const name = useStore(place, ({ panel }) => panel);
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
        <ErrorBoundary key={name} fallback={<Failure />}>
          {createElement(PANELS[name], shown)}
        </ErrorBoundary>
      )}
    </dialog>
  );
}
