import { useLingui } from '@lingui/react/macro';
import { createElement, type ComponentType, type ReactElement } from 'react';
import { MenuPanel } from '../features/menu/MenuPanel.js';
import { Panel } from '../ui/navigation/Panel.js';
import type { PanelName } from '../ui/navigation/place.js';
import { onDemand } from '../ui/navigation/waiting.js';
import type { ShownGame } from '../screen/shown-game.js';
import { SlowPanel } from './stand-ins.js';

function panel(
  load: () => Promise<{ default: ComponentType<ShownGame> }>,
): ComponentType<ShownGame> {
  return onDemand(load, SlowPanel);
}

/** The menu comes with this list, since it is the way to most of the others. */
const PANELS: Record<PanelName, ComponentType<ShownGame>> = {
  menu: MenuPanel,
  modes: panel(() => import('../features/settings/ModesPanel.js')),
  settings: panel(() => import('../features/settings/SettingsPanel.js')),
  keys: panel(() => import('../features/keys/KeysPanel.js')),
  load: panel(() => import('../features/files/LoadPanel.js')),
  share: panel(() => import('../features/share/SharePanel.js')),
  statistics: panel(() => import('../features/statistics/StatisticsPanel.js')),
  embed: panel(() => import('../features/embed/EmbedPanel.js')),
  games: panel(() => import('../features/games/GamesPanel.js')),
  'leave-daily': panel(() => import('../features/daily/LeaveDailyPanel.js')),
  help: panel(() => import('../features/help/HelpPanel.js')),
};

function NothingToShare(): ReactElement {
  const { t } = useLingui();
  return (
    <Panel title={t`Share`}>
      <p className="empty">{t`The board needs a tile, and a move to make.`}</p>
    </Panel>
  );
}

export default function Panels({
  name,
  shown,
}: {
  name: PanelName;
  shown: ShownGame;
}): ReactElement {
  if (name === 'share' && shown.blank) return <NothingToShare />;
  return createElement(PANELS[name], shown);
}
