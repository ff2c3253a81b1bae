import { createElement, type ComponentType, type ReactElement } from 'react';
import { MenuPanel } from '../features/menu/MenuPanel.js';
import type { PanelName } from '../ui/navigation/place.js';
import { onDemand } from '../ui/navigation/waiting.js';
import type { ShownGame } from '../screen/shown-game.js';
import { SlowPanel } from './stand-ins.js';

/** The menu comes with this list, since it is the way to most of the others. */
const PANELS: Record<PanelName, ComponentType<ShownGame>> = {
  menu: MenuPanel,
  modes: onDemand(() => import('../features/settings/ModesPanel.js'), SlowPanel),
  settings: onDemand(() => import('../features/settings/SettingsPanel.js'), SlowPanel),
  keys: onDemand(() => import('../features/keys/KeysPanel.js'), SlowPanel),
  load: onDemand(() => import('../features/files/LoadPanel.js'), SlowPanel),
  share: onDemand(() => import('../features/share/SharePanel.js'), SlowPanel),
  statistics: onDemand(() => import('../features/statistics/StatisticsPanel.js'), SlowPanel),
  embed: onDemand(() => import('../features/embed/EmbedPanel.js'), SlowPanel),
  games: onDemand(() => import('../features/games/GamesPanel.js'), SlowPanel),
  'leave-daily': onDemand(() => import('../features/daily/LeaveDailyPanel.js'), SlowPanel),
  help: onDemand(() => import('../features/help/HelpPanel.js'), SlowPanel),
};

export default function Panels({ name, ...shown }: ShownGame & { name: PanelName }): ReactElement {
  return createElement(PANELS[name], shown);
}
