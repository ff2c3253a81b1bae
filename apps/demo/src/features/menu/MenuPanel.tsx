import { formatBoard, toBoard } from '@2048/core';
import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button, type ButtonProps } from '../../shared/controls/Button.js';
import { CopyButton } from '../../shared/controls/CopyButton.js';
import type { IconName } from '../../shared/controls/Icon.js';
import { downloadGame, openWith } from '../../shared/games/actions.js';
import { holdsGame, openLoaded } from '../../shared/games/loaded.js';
import { positionOf } from '../../shared/games/practice.js';
import { isSealed, SEALED } from '../../shared/games/seal.js';
import { Panel } from '../../shared/navigation/Panel.js';
import { closePanels, leaveFor, openPanel } from '../../shared/navigation/place.js';
import type { ShownGame } from '../../shared/screen/shown-game.js';
import './menu.css';

interface ItemProps extends ButtonProps {
  name: string;
  icon: IconName;
}

function Item({ name, ...props }: ItemProps): ReactElement {
  return (
    <Button look="item" {...props}>
      {name}
    </Button>
  );
}

function thenClose(act: () => void): () => void {
  return () => {
    act();
    void closePanels();
  };
}

export default function MenuPanel({ kind, store, viewed }: ShownGame): ReactElement {
  const { t } = useLingui();
  const { game, replaced, restart, bringBack } = useStore(store);
  const onShow = viewed?.() ?? game;
  const sealed = isSealed(onShow);
  const canBringBack = replaced !== null && kind !== 'daily';
  const hasLoaded = kind !== 'loaded' && holdsGame(openLoaded().getState());

  return (
    <Panel title={t`Menu`}>
      <div className="menu menu-main">
        {kind === 'own' ? (
          <Item name={t`New game`} icon="plus" onClick={thenClose(restart)} />
        ) : (
          <Item name={t`My game`} icon="back" onClick={() => leaveFor('')} />
        )}
        <Item name={t`Daily game`} icon="calendar" onClick={() => leaveFor('daily')} />
        <Item name={t`Statistics`} icon="chart" onClick={() => openPanel('statistics')} />
        <Item name={t`Settings`} icon="sliders" onClick={() => openPanel('settings')} />
      </div>
      <div className="menu menu-rest">
        <Item name={t`My games`} icon="games" onClick={() => openPanel('games')} />
        {canBringBack && <Item name={t`Bring back`} icon="undo" onClick={thenClose(bringBack)} />}
        {hasLoaded && <Item name={t`Loaded game`} icon="next" onClick={() => leaveFor('loaded')} />}
        <Item name={t`Share`} icon="link" inactive={sealed} onClick={() => openPanel('share')} />
        <Item
          name={t`Watch replay`}
          icon="play"
          inactive={sealed || game.length === 0 || kind === 'replay'}
          onClick={() => openWith('replay', game)}
        />
        <Item
          name={t`Practice`}
          icon="target"
          inactive={sealed}
          onClick={() => openWith('practice', positionOf(onShow.state))}
        />
        <Item
          name={t`Save to a file`}
          icon="save"
          inactive={sealed}
          onClick={() => downloadGame(game)}
        />
        <Item name={t`Load a game`} icon="load" onClick={() => openPanel('load')} />
        <CopyButton look="item" inactive={sealed} text={formatBoard(toBoard(onShow.state), 'rows')}>
          {t`Copy board`}
        </CopyButton>
        <Item name={t`How to play`} icon="help" onClick={() => openPanel('help')} />
        <Item name={t`Embed`} icon="code" onClick={() => openPanel('embed')} />
      </div>
      <p className="note credit">
        {sealed ? t(SEALED) : t`After the original 2048 by Gabriele Cirulli.`}
      </p>
    </Panel>
  );
}
