import { createElement, useEffect, useRef, type ComponentType, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../controls/Button.js';
import { useWords } from '../language/words.js';
import type { Table } from '../play/table.js';
import { Boundary } from './Boundary.js';
import './dialog.css';
import { onDemand } from './on-demand.js';
import { Panel, PANEL_TITLE } from './Panel.js';
import { closePanels, place, type PanelName } from './place.js';
import { words } from './words.js';

const panels: Record<PanelName, ComponentType<Table>> = {
  menu: onDemand(() => import('../menu/MenuPanel.js')),
  settings: onDemand(() => import('../settings/SettingsPanel.js')),
  load: onDemand(() => import('../files/LoadPanel.js')),
  share: onDemand(() => import('../share/SharePanel.js')),
  statistics: onDemand(() => import('../statistics/StatisticsPanel.js')),
  embed: onDemand(() => import('../embed/EmbedPanel.js')),
  help: onDemand(() => import('../help/HelpPanel.js')),
};

function Failure(): ReactElement {
  const say = useWords(words);
  return (
    <Panel title="2048">
      <p role="alert">{say.failed}</p>
      <Button onClick={() => location.reload()}>{say.reload}</Button>
    </Panel>
  );
}

/** The one modal dialog. It shows whichever panel the browser's history names. */
export function Dialog(table: Table): ReactElement {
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
        <Boundary key={name} failure={<Failure />}>
          {createElement(panels[name], table)}
        </Boundary>
      )}
    </dialog>
  );
}
